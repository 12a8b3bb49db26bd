package dev.precedent.upkeep;

import dev.precedent.cluster.Nodes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.ledger.Outage;
import dev.precedent.ledger.State;
import org.springframework.stereotype.Component;

/** A step of routes/upkeep.yaml: finds out when the ledger is away, and when it is back. */
@Component
public final class LedgerWatch {
    private static final String TOPIC = Dependency.LEDGER.topic();
    private static final String PROBE = "probe";
    private final Nodes nodes;
    private final State state;
    private final Problems problems;

    LedgerWatch(Nodes nodes, State state, Problems problems) {
        this.nodes = nodes;
        this.state = state;
        this.problems = problems;
    }

    public void check() {
        try {
            if (problems.byTopic().containsKey(TOPIC)) {
                // A full disk can still be read, and may still take a few bytes.
                state.put(PROBE, "x".repeat(500_000));
                state.remove(PROBE);
                problems.clear(TOPIC);
            }
            nodes.report();
        } catch (Outage e) {
            problems.raise(TOPIC, e.getMessage() + ".");
        }
    }
}
