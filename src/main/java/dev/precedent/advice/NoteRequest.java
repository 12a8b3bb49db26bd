package dev.precedent.advice;

import java.time.Instant;

/** Asks for a ticket's note to be written, or brought up to date. */
public record NoteRequest(long ticketId, Instant asked) {}
