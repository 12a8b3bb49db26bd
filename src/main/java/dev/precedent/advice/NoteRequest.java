package dev.precedent.advice;

import dev.precedent.mailbox.Traceable;
import java.time.Instant;
import java.util.List;

/**
 * Asks for a ticket's note to be written, or brought up to date.
 *
 * @param secondLook whether it was advised before history had loaded, and now waits for the rest
 */
public record NoteRequest(long ticketId, List<String> trace, Instant asked, boolean secondLook) implements Traceable {}
