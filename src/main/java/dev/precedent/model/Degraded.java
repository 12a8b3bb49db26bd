package dev.precedent.model;

import java.time.Duration;

/** No model gave an answer that could be used. The message quotes nothing of a ticket or an answer. */
public final class Degraded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        OUTAGE,
        BUDGET,
        /** Asking again costs tokens and may never help, so it is done only a few times. */
        BAD_ANSWER
    }

    private final Kind kind;
    private final Duration retryAfter;

    Degraded(String cause, Kind kind, Duration retryAfter) {
        super(cause, null, false, false);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    Kind kind() {
        return kind;
    }

    Duration retryAfter() {
        return retryAfter;
    }
}
