package dev.precedent.event;

import dev.precedent.mode.Mode;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Something that happened, as it waits in the outbox.
 *
 * @param id the same on every delivery, so that a consumer can drop repeats
 * @param subject the ticket key, release or callback that it is about
 */
public record Event(String id, String type, String subject, Instant time, Mode mode, JsonNode data) {
    /** These give the whole state of their subject; the others each tell of one thing. */
    private static final List<String> STATES = List.of("note.", "callback.", "release.");

    /** Whether the other event, about the same subject, is out of date beside this one. */
    public boolean supersedes(Event other) {
        return !other.time.isAfter(time)
                && STATES.stream().anyMatch(kind -> type.startsWith(kind) && other.type.startsWith(kind));
    }
}
