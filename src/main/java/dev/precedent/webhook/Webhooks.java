package dev.precedent.webhook;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import dev.precedent.intake.Intake;
import dev.precedent.mailbox.Deliveries;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Refused;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Stores the webhooks that are about releases, and reads them in routes/webhooks.yaml. One that cannot be understood is kept. */
@Component
public final class Webhooks {

    private final Map<Sender, EventReader> readers;
    private final Mailbox<Delivery> inbox;
    private final Intake intake;
    private final Deliveries deliveries;

    Webhooks(List<EventReader> readers, Mailbox<Delivery> inbox, Intake intake, Deliveries deliveries) {
        this.readers = readers.stream().collect(toMap(EventReader::sender, reader -> reader));
        this.inbox = inbox;
        this.intake = intake;
        this.deliveries = deliveries;
    }

    /**
     * Stores it, or says why not.
     *
     * @param id the sender's, which a redelivery repeats
     */
    public Optional<String> receive(Delivery delivery, String id) {
        String sender = delivery.sender().id();
        return ofNoInterest(delivery)
                .or(() -> deliveries.once(Hashes.of(sender, id, delivery.body()), () -> inbox.add(sender, delivery))
                        ? Optional.empty()
                        : Optional.of("it has been delivered before"));
    }

    public void read(Delivery delivery) {
        try {
            Optional.ofNullable(meaning(delivery).announcement())
                    .ifPresent(announcement -> intake.accept(announcement, delivery.received()));
        } catch (InvalidInput e) {
            throw new Refused(
                    "A signed webhook from " + delivery.sender().id() + " cannot be understood: " + e.getMessage());
        }
    }

    /** Jira's are not read here, since that means asking Jira, and a webhook must be answered at once. */
    private Optional<String> ofNoInterest(Delivery delivery) {
        try {
            return delivery.sender() == Sender.JIRA
                    ? Optional.empty()
                    : Optional.ofNullable(meaning(delivery).ignoredBecause());
        } catch (InvalidInput keptByTheRoute) {
            return Optional.empty();
        }
    }

    private Meaning meaning(Delivery delivery) {
        return requireNonNull(readers.get(delivery.sender())).read(delivery);
    }
}
