package dev.precedent.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.event.Event;
import dev.precedent.intake.Intake;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.intake.TicketRequest;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.ticket.Ticket;
import java.util.Locale;
import org.apache.camel.Exchange;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.consumer.KafkaManualCommit;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** The steps of routes/kafka-in.yaml and kafka-out.yaml. */
@Component
public final class KafkaRecords {
    private final Intake intake;
    private final Mailbox<DeadLetter> deadLetters;
    private final State state;

    KafkaRecords(Intake intake, Mailbox<DeadLetter> deadLetters, State state) {
        this.intake = intake;
        this.deadLetters = deadLetters;
        this.state = state;
    }

    /** Puts the record in the inbox, or an unreadable one in the outbox as a dead letter. */
    public void store(Exchange exchange) {
        var record = exchange.getIn();
        String topic = requireNonNull(record.getHeader(KafkaConstants.TOPIC, String.class));
        String key = record.getHeader(KafkaConstants.KEY, String.class);
        String value = record.getBody(String.class);
        try {
            byte[] json = InvalidInput.requireText(value, "a value").getBytes(UTF_8);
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
            deadLetters.add(
                    null,
                    new DeadLetter(
                            topic,
                            requireNonNull(record.getHeader(KafkaConstants.PARTITION, Integer.class)),
                            requireNonNull(record.getHeader(KafkaConstants.OFFSET, Long.class)),
                            key,
                            value,
                            Causes.describe(e)));
        }
    }

    public void commit(Exchange exchange) {
        requireNonNull(exchange.getIn().getHeader(KafkaConstants.MANUAL_COMMIT, KafkaManualCommit.class))
                .commit();
    }

    /** A CloudEvent in structured mode, keyed by its subject so that one ticket's events stay in order. */
    public void toCloudEvent(Event event, Exchange exchange) {
        ObjectNode json = Json.object()
                .put("specversion", "1.0")
                .put("id", event.id())
                .put("source", "urn:precedent:" + state.ledgerId())
                .put("type", "dev.precedent." + event.type())
                .put("subject", event.subject())
                .put("time", event.time().toString())
                .put("mode", event.mode().name().toLowerCase(Locale.ROOT))
                .put("datacontenttype", "application/json")
                .set("data", event.data());
        exchange.getIn().setHeader(KafkaConstants.KEY, event.subject());
        exchange.getIn().setHeader("content-type", "application/cloudevents+json");
        exchange.getIn().setBody(Json.write(json));
    }

    public void toDeadLetter(DeadLetter letter, Exchange exchange) {
        exchange.getIn().setHeader(KafkaConstants.KEY, letter.key());
        exchange.getIn().setHeader("cause", letter.cause());
        exchange.getIn().setBody(Json.write(letter));
    }
}
