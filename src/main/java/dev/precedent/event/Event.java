package dev.precedent.event;

import dev.precedent.mode.Mode;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/**
 * Something that happened, as it waits in the outbox.
 *
 * @param id the same on every delivery, so that a consumer can drop repeats
 * @param subject the ticket key, release or callback that it is about
 */
public record Event(String id, String type, String subject, Instant time, Mode mode, JsonNode data) {}
