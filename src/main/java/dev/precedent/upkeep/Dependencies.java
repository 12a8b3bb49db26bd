package dev.precedent.upkeep;

import dev.precedent.cluster.Nodes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import org.springframework.stereotype.Component;

/** Says whether each dependency works, as far as any node knows. It never waits for one. */
@Component
final class Dependencies {
    private final Nodes nodes;
    private final Problems problems;

    Dependencies(Nodes nodes, Problems problems) {
        this.nodes = nodes;
        this.problems = problems;
    }

    /** The ledger is judged by this node alone, since a load balancer acts on it. */
    boolean isUp(Dependency dependency) {
        return !problems.byTopic().containsKey(dependency.topic())
                && (dependency == Dependency.LEDGER
                        || nodes.lastSeen().stream()
                                .noneMatch(other -> other.problems().containsKey(dependency.topic())));
    }
}
