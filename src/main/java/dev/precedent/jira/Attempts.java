package dev.precedent.jira;

import dev.precedent.common.Unavailable;
import dev.precedent.ledger.Outage;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.NotYet;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Remembers a write from just before it is sent until its result is known, so that a crash cannot hide it. */
@Component
final class Attempts {
    /** @param key what the write made, once Jira has said */
    record Attempt(Instant at, @Nullable String key) {}

    private final State state;
    private final Clock clock;

    Attempts(State state, Clock clock) {
        this.state = state;
        this.clock = clock;
    }

    Optional<Attempt> unsettled(String marker) {
        return state.get(name(marker), Attempt.class);
    }

    /** Sends a write that makes something; the supplier returns its key or id. */
    String make(String marker, Supplier<String> write) {
        state.put(name(marker), new Attempt(clock.instant(), null));
        String key;
        try {
            key = write.get();
        } catch (Outage ofTheLedger) {
            throw ofTheLedger;
        } catch (Unavailable e) {
            settle(marker);
            throw e;
        } catch (JiraError e) {
            if (e.mayHaveWorked()) {
                state.put(name(marker), new Attempt(clock.instant(), null));
            } else {
                settle(marker);
            }
            throw e;
        }
        state.put(name(marker), new Attempt(clock.instant(), key));
        return key;
    }

    /** Holds the message back while an earlier attempt could still turn up. A restored ledger may not know of one. */
    void awaitEarlier(String marker, Duration window) {
        if (Stream.concat(unsettled(marker).map(Attempt::at).stream(), state.restored().stream())
                .anyMatch(at -> clock.instant().isBefore(at.plus(window)))) {
            throw new NotYet(
                    "an earlier attempt may yet show up in Jira",
                    Collections.min(List.of(window.dividedBy(4), Duration.ofSeconds(2))));
        }
    }

    void settle(String marker) {
        state.remove(name(marker));
    }

    private static String name(String marker) {
        return "jira.attempt." + marker;
    }
}
