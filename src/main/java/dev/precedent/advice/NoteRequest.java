package dev.precedent.advice;

import java.time.Instant;

/**
 * Asks for a ticket's note to be written, or brought up to date.
 *
 * @param secondLook whether it was advised before history had loaded, and now waits for the rest
 */
public record NoteRequest(long ticketId, Instant asked, boolean secondLook) {}
