package dev.precedent.ticket;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One comment on a ticket, as plain text. */
public record Comment(
        String id, @Nullable Party author, boolean fromCustomer, String body, Instant created, Visibility visibility) {

    public static final Party ASSISTANT = new Party("precedent:assistant", "The assistant");

    /** Whether a program worded it, so that nothing is to be learned from it. */
    public boolean isGenerated() {
        return ASSISTANT.equals(author);
    }

    /** Null for a ticket's description. */
    public @Nullable String idIfComment() {
        return id.isEmpty() ? null : id;
    }

    public enum Visibility {
        /** The customer sees it. */
        PUBLIC,
        /** All agents see it; the default when the source does not say. */
        INTERNAL,
        /** Only a role or group sees it. */
        RESTRICTED
    }
}
