package dev.precedent.upkeep;

import dev.precedent.cluster.Nodes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Says whether each dependency works, as far as any node knows. It never waits for one. */
@Component
final class Dependencies {
    private final Nodes nodes;
    private final Problems problems;
    private final Environment switches;

    Dependencies(Nodes nodes, Problems problems, Environment switches) {
        this.switches = switches;
        this.nodes = nodes;
        this.problems = problems;
    }

    /** Those that cannot be left out have no switch. */
    List<Dependency> inUse() {
        return Stream.of(Dependency.values())
                .filter(dependency -> switches.getProperty("hub." + dependency.id(), Boolean.class, true))
                .toList();
    }

    /** The ledger is judged by this node alone, since a load balancer acts on it. */
    boolean isUp(Dependency dependency) {
        return !dependency.failsIn(problems.byTopic())
                && (dependency == Dependency.LEDGER
                        || nodes.lastSeen().stream().noneMatch(other -> dependency.failsIn(other.problems())));
    }
}
