package dev.precedent.event;

import dev.precedent.common.Json;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import java.time.Clock;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Announces events through the outbox, in the caller's transaction. */
@Component
public final class Events {
    private final Mailbox<Event> outbox;
    private final Mode mode;
    private final Clock clock;

    Events(Mailbox<Event> outbox, Mode mode, Clock clock) {
        this.outbox = outbox;
        this.mode = mode;
        this.clock = clock;
    }

    public void announce(String type, String subject, Object data) {
        outbox.add(
                subject,
                new Event(
                        UUID.randomUUID().toString(),
                        type,
                        subject,
                        clock.instant(),
                        mode,
                        Json.MAPPER.valueToTree(data)));
    }
}
