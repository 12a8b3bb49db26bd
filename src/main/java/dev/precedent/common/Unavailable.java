package dev.precedent.common;

import java.time.Duration;

/** An outside system cannot be used for now. Work waits for it, however long, and is never given up. */
public class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Duration retryAfter;

    public Unavailable(String message, Duration retryAfter) {
        super(message);
        this.retryAfter = retryAfter;
    }

    public Unavailable(String message) {
        this(message, Duration.ZERO);
    }

    public Unavailable(String message, Throwable cause) {
        super(message + " (" + Causes.describe(cause) + ")", cause);
        this.retryAfter = Duration.ZERO;
    }

    /** The least time to wait, where the other side named one. */
    public Duration retryAfter() {
        return retryAfter;
    }
}
