package dev.precedent.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.event.CloudEvents;
import dev.precedent.event.Event;
import dev.precedent.mailbox.Mailbox;
import java.time.Clock;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** Posts an event to the webhook that the settings name. */
@Component
@ConditionalOnBooleanProperty("hub.events")
public final class EventWebhook {
    private final Receiver receiver;
    private final CloudEvents cloudEvents;
    private final Mailbox<Event> outbox;
    private final Problems problems;

    EventWebhook(
            EventSettings settings,
            CloudEvents cloudEvents,
            @Qualifier("eventWebhookOutbox") Mailbox<Event> outbox,
            Problems problems,
            Clock clock) {
        this.receiver =
                new Receiver("The events webhook", "PRECEDENT_EVENTS", settings.url(), settings.secret(), clock);
        this.cloudEvents = cloudEvents;
        this.outbox = outbox;
        this.problems = problems;
    }

    public void send(Event event) throws InterruptedException {
        receiver.post(event.id(), CloudEvents.TYPE, cloudEvents.json(event).getBytes(UTF_8));
        // Replaying an older note after this one would put the old advice back.
        outbox.dropFailed(event.subject(), event::supersedes);
    }

    /** Any node may have tried the webhook last, so the outbox is asked how that went. */
    public void check() {
        if (outbox.isRetrying()) {
            problems.raise(Dependency.EVENTS.topic(), "The events webhook fails, so events wait in the outbox.");
        } else {
            problems.clear(Dependency.EVENTS.topic());
        }
    }
}
