package dev.precedent.mailbox;

import dev.precedent.common.Causes;
import dev.precedent.common.Unavailable;
import dev.precedent.mailbox.Message.Stage;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** What can become of a message that was not handled; routes/error-policy.yaml chooses. */
@Component
public final class Retries {
    private static final Logger log = LoggerFactory.getLogger(Retries.class);

    private final Messages messages;
    private final RetrySettings settings;
    private final Clock clock;

    public Retries(Messages messages, RetrySettings settings, Clock clock) {
        this.messages = messages;
        this.settings = settings;
        this.clock = clock;
    }

    public void postpone(Message message, Throwable error) {
        Duration delay = Causes.find(error, NotYet.class).map(NotYet::delay).orElse(settings.delay());
        messages.reschedule(
                message, Stage.PENDING, message.attempts(), message.attempts() > 0 ? message.cause() : null, delay);
    }

    public void shelve(Message message) {
        messages.reschedule(message, Stage.SHADOW, message.attempts(), null, Duration.ZERO);
    }

    /** An outage uses up no attempts. The wait grows with the message's age instead. */
    public void waitOut(Message message, Throwable error) {
        Duration asked = Causes.find(error, Unavailable.class)
                .map(Unavailable::retryAfter)
                .orElse(Duration.ZERO);
        Duration ours = settings.bounded(
                Duration.between(message.created(), clock.instant()).dividedBy(4));
        messages.reschedule(
                message,
                Stage.PENDING,
                message.attempts(),
                Causes.describe(error),
                Collections.max(List.of(asked, ours)));
    }

    public void retryOrKeep(Message message, Throwable error) {
        int failures = message.attempts() + 1;
        if (failures >= settings.attempts()) {
            keep(message, error);
        } else {
            messages.reschedule(message, Stage.PENDING, failures, Causes.describe(error), settings.backOff(failures));
        }
    }

    public void keep(Message message, Throwable error) {
        messages.reschedule(message, Stage.FAILED, message.attempts() + 1, Causes.describe(error), Duration.ZERO);
        // The cause may quote a ticket, so it stays in the ledger.
        log.warn(
                "Message {} in {} failed and is kept for replay; GET /api/v1/messages gives the cause",
                message.id(),
                message.mailbox());
    }
}
