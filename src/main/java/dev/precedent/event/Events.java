package dev.precedent.event;

import dev.precedent.common.Json;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Announces events through the outbox, in the caller's transaction. */
@Component
public final class Events {
    private final List<Mailbox<Event>> outboxes;
    private final Mode mode;
    private final Clock clock;

    Events(List<Mailbox<Event>> outboxes, Mode mode, Clock clock) {
        this.outboxes = outboxes;
        this.mode = mode;
        this.clock = clock;
    }

    public void announce(String type, String subject, Object data) {
        Event event = new Event(
                UUID.randomUUID().toString(), type, subject, clock.instant(), mode, Json.MAPPER.valueToTree(data));
        outboxes.forEach(outbox -> outbox.add(subject, event));
    }
}
