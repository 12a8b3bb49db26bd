package dev.precedent.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.precedent.common.Causes;
import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.event.CloudEvents;
import dev.precedent.event.Event;
import dev.precedent.intake.Intake;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.intake.TicketRequest;
import dev.precedent.mailbox.Deliveries;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.ticket.Ticket;
import java.util.Arrays;
import org.apache.camel.Exchange;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.consumer.KafkaManualCommit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The steps of routes/kafka-in.yaml and events.yaml. */
@Component
public final class KafkaRecords {
    private final Intake intake;
    private final Mailbox<DeadLetter> deadLetters;
    private final CloudEvents cloudEvents;
    private final Deliveries deliveries;

    KafkaRecords(Intake intake, Mailbox<DeadLetter> deadLetters, CloudEvents cloudEvents, Deliveries deliveries) {
        this.intake = intake;
        this.deadLetters = deadLetters;
        this.cloudEvents = cloudEvents;
        this.deliveries = deliveries;
    }

    /** Puts the record in the inbox, or an unreadable one in the outbox as a dead letter. A repeat is skipped. */
    public void store(Exchange exchange) {
        var record = exchange.getIn();
        String topic = requireNonNull(record.getHeader(KafkaConstants.TOPIC, String.class));
        String key = record.getHeader(KafkaConstants.KEY, String.class);
        byte[] value = record.getBody(byte[].class);
        int partition = requireNonNull(record.getHeader(KafkaConstants.PARTITION, Integer.class));
        long offset = requireNonNull(record.getHeader(KafkaConstants.OFFSET, Long.class));
        // A topic that was made again repeats offsets, so the record's time and value count too.
        String id = Hashes.of(
                topic,
                partition + " " + offset + " " + record.getHeader(KafkaConstants.TIMESTAMP),
                String.valueOf(text(value)));
        deliveries.once(id, () -> accept(topic, partition, offset, key, value));
    }

    private void accept(String topic, int partition, long offset, @Nullable String key, byte @Nullable [] value) {
        try {
            byte[] json = InvalidInput.requireText(text(value), "a value").getBytes(UTF_8);
            if (!Arrays.equals(json, value)) {
                throw new InvalidInput("the value is not UTF-8");
            }
            switch (topic) {
                case "precedent.tickets" ->
                    intake.accept(
                            Ticket.requireKey(key, "the ticket's key, as the record's key,"),
                            Json.readRequest(json, TicketRequest.class));
                case "precedent.outcomes" -> intake.accept(Json.readRequest(json, OutcomeRequest.class));
                case "precedent.releases" -> intake.accept(Json.readRequest(json, ReleaseRequest.class));
                default -> throw new InvalidInput("Precedent does not read this topic");
            }
        } catch (InvalidInput e) {
            deadLetters.add(null, new DeadLetter(topic, partition, offset, key, text(value), Causes.describe(e)));
        }
    }

    private static @Nullable String text(byte @Nullable [] value) {
        return value == null ? null : new String(value, UTF_8);
    }

    public void commit(Exchange exchange) {
        requireNonNull(exchange.getIn().getHeader(KafkaConstants.MANUAL_COMMIT, KafkaManualCommit.class))
                .commit();
    }

    /** A CloudEvent in structured mode, keyed by its subject so that one ticket's events stay in order. */
    public void toCloudEvent(Event event, Exchange exchange) {
        exchange.getIn().setHeader(KafkaConstants.KEY, event.subject());
        exchange.getIn().setHeader("content-type", CloudEvents.TYPE);
        exchange.getIn().setBody(cloudEvents.json(event));
    }

    public void toDeadLetter(DeadLetter whole, Exchange exchange) {
        DeadLetter letter = whole.shortened();
        exchange.getIn().setHeader(KafkaConstants.KEY, letter.key());
        exchange.getIn().setHeader("cause", letter.cause());
        exchange.getIn().setBody(Json.write(letter));
    }
}
