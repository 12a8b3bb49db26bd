package dev.precedent.conversation;

import java.time.Instant;

/** A request to the dialler, as it waits in the outbox. Its brief is gathered when it is sent. */
public record Dial(String id, String callbackId, String by, Instant asked) {}
