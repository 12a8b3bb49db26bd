package dev.precedent.search;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A ticket's problem, or one of its experiences, as the index holds it.
 *
 * @param known it is found only by searches as of a later time
 * @param vector absent until the text has been embedded
 */
@SuppressWarnings("ArrayRecordComponent") // Entries are passed on, never compared.
public record IndexEntry(
        String id, long ticketId, Instant known, boolean fixed, Words words, float @Nullable [] vector) {}
