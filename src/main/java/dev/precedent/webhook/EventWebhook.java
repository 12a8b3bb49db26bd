package dev.precedent.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.event.CloudEvents;
import dev.precedent.event.Event;
import java.time.Clock;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** Posts an event to the webhook that the settings name. */
@Component
@ConditionalOnBooleanProperty("hub.events")
public final class EventWebhook {
    private final Receiver receiver;
    private final CloudEvents cloudEvents;

    EventWebhook(EventSettings settings, CloudEvents cloudEvents, Clock clock) {
        this.receiver =
                new Receiver("The events webhook", "PRECEDENT_EVENTS", settings.url(), settings.secret(), clock);
        this.cloudEvents = cloudEvents;
    }

    public void send(Event event) throws InterruptedException {
        receiver.post(event.id(), CloudEvents.TYPE, cloudEvents.json(event).getBytes(UTF_8));
    }
}
