package dev.precedent.search;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A ticket's problem, one of its experiences or a passage of an article, as the index holds it.
 *
 * @param ownerId the ticket's id, or {@link #ownerOf} the article
 * @param known it is found only by searches as of a later time
 * @param vector absent until the text has been embedded
 */
@SuppressWarnings("ArrayRecordComponent") // Entries are passed on, never compared.
public record IndexEntry(
        String id, long ownerId, Instant known, Set<Kind> kinds, Words words, float @Nullable [] vector) {
    /** What a search can be limited to. */
    public enum Kind {
        TICKET,
        /** Of a ticket that was not closed as fixed in a version. */
        UNFIXED,
        OPEN,
        /** Of a ticket that has an answer, a fix, or a link that an agent gave. */
        ANSWERED,
        PASSAGE
    }

    /** Articles count down from zero, so that the index and its backlog treat them as they do tickets. */
    public static long ownerOf(long articleNumber) {
        return -articleNumber;
    }

    public static long articleOf(long ownerId) {
        return -ownerId;
    }
}
