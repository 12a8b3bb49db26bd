package dev.precedent.search;

import dev.precedent.ledger.State;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Component;

/**
 * The first minute of a large load. Storing and keyword indexing have the processor to themselves in it, so that recall
 * answers early; reading threads and embedding take far longer, and follow.
 */
@Component
public final class Rush {
    private static final String SPAN = "history.rush";
    private static final int LARGE_BATCH = 100;
    private static final Duration QUIET = Duration.ofMillis(1500);
    private static final Duration LONGEST = Duration.ofMinutes(1);

    /** Kept in the ledger, since an import may run beside the hub. */
    record Span(Instant began, Instant last) {}

    private final State state;
    private final Clock clock;

    Rush(State state, Clock clock) {
        this.state = state;
        this.clock = clock;
    }

    public void stored(int tickets) {
        if (tickets >= LARGE_BATCH) {
            Instant now = clock.instant();
            Instant began = state.get(SPAN, Span.class)
                    .filter(span -> now.isBefore(span.last().plus(LONGEST)))
                    .map(Span::began)
                    .orElse(now);
            state.put(SPAN, new Span(began, now));
        }
    }

    public boolean isOn() {
        Instant now = clock.instant();
        return state.get(SPAN, Span.class)
                .filter(span -> !now.isBefore(span.last())
                        && now.isBefore(span.last().plus(QUIET))
                        && now.isBefore(span.began().plus(LONGEST)))
                .isPresent();
    }
}
