package dev.precedent.jira;

import dev.precedent.status.HelpdeskState;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
final class JiraState implements HelpdeskState {
    private final FirstLoad firstLoad;
    private final WriteGate gate;

    JiraState(FirstLoad firstLoad, WriteGate gate) {
        this.firstLoad = firstLoad;
        this.gate = gate;
    }

    @Override
    public Optional<Load> firstLoad() {
        return firstLoad.progress();
    }

    @Override
    public boolean isPaused() {
        return gate.isPaused();
    }
}
