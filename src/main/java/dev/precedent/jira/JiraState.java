package dev.precedent.jira;

import dev.precedent.status.HelpdeskState;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
final class JiraState implements HelpdeskState {
    private final FirstLoad firstLoad;
    private final WriteGate gate;
    private final JiraSync sync;

    JiraState(FirstLoad firstLoad, WriteGate gate, JiraSync sync) {
        this.firstLoad = firstLoad;
        this.gate = gate;
        this.sync = sync;
    }

    @Override
    public Optional<Load> firstLoad() {
        return firstLoad.progress();
    }

    @Override
    public boolean isPaused() {
        return gate.isPaused();
    }

    @Override
    public Optional<Instant> synced() {
        return Optional.of(sync.syncedUpTo()).filter(Instant.EPOCH::isBefore);
    }

    @Override
    public List<String> holds() {
        return gate.problems();
    }
}
