package dev.precedent.experience;

import dev.precedent.common.Hashes;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One action and its outcome. The problem is that of the ticket it belongs to.
 *
 * @param verification the words that show the outcome
 * @param commentId the comment that names the action, if one does
 * @param known when the outcome became known
 */
public record Experience(
        String action,
        Outcome outcome,
        @Nullable String verification,
        Source source,
        @Nullable String commentId,
        Instant known) {

    public enum Source {
        /** Stated by a person; outranks what rules read from the thread. */
        RECORDED,
        THREAD,
        /** The ticket was fixed in a numbered version. */
        FIX_VERSION,
        /** The ticket was closed and the thread names no action. This is a record, never advice. */
        CLOSURE
    }

    /** Whether it is something that an agent could do again. */
    public boolean isAttempt() {
        return source == Source.RECORDED || source == Source.THREAD;
    }

    /** Derived from the content, so that reading a thread twice changes nothing. */
    public String id(long ticketId) {
        return Hashes.of(Long.toString(ticketId), source.name(), action.toLowerCase(Locale.ROOT));
    }
}
