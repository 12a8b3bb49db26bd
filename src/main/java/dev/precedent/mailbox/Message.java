package dev.precedent.mailbox;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One stored message.
 *
 * @param subject messages with the same subject are handled in order
 * @param cause why the last attempt failed
 */
public record Message(
        long id,
        Box box,
        String mailbox,
        @Nullable String subject,
        String payload,
        Stage stage,
        int attempts,
        @Nullable String cause,
        Instant created) {

    public enum Box {
        INBOX,
        OUTBOX
    }

    public enum Stage {
        PENDING,
        /** Given up on, and kept for replay. */
        FAILED,
        SENT,
        /** What would have been sent, had the hub been live. */
        SHADOW
    }
}
