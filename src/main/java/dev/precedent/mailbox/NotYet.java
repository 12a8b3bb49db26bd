package dev.precedent.mailbox;

import java.time.Duration;

/** A message is waiting for something ordinary, such as earlier work. This is no failure and counts as none. */
public final class NotYet extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Duration delay;

    public NotYet(String reason, Duration delay) {
        super(reason, null, false, false);
        this.delay = delay;
    }

    public Duration delay() {
        return delay;
    }
}
