package dev.precedent.jira;

import dev.precedent.common.Problems;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.NotYet;
import java.time.Duration;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Stops one kind of write after Jira showed it to the wrong people. It stays on, across restarts, until a person clears it. */
@Component
public final class Alarm {
    private static final Duration RECHECK = Duration.ofSeconds(2);

    enum Kind {
        NOTES,
        TASKS;

        String stateName() {
            return "alarm." + name().toLowerCase(Locale.ROOT);
        }
    }

    private final State state;
    private final Problems problems;

    Alarm(State state, Problems problems) {
        this.state = state;
        this.problems = problems;
        for (Kind kind : Kind.values()) {
            state.get(kind.stateName(), String.class).ifPresent(text -> problems.raise(kind.stateName(), text));
        }
    }

    public void clear() {
        for (Kind kind : Kind.values()) {
            state.remove(kind.stateName());
            problems.clear(kind.stateName());
        }
    }

    void raise(Kind kind, String cause) {
        String text = "ALARM: %s No more %s are written until you have mended this and sent DELETE /api/v1/alarm."
                .formatted(cause, kind.name().toLowerCase(Locale.ROOT));
        state.put(kind.stateName(), text);
        problems.raise(kind.stateName(), text);
    }

    boolean isOn(Kind kind) {
        return state.get(kind.stateName(), String.class).isPresent();
    }

    /** Holds the message in the outbox while the alarm is on. */
    void holdIfOn(Kind kind) {
        if (isOn(kind)) {
            throw new NotYet("the alarm is on", RECHECK);
        }
    }
}
