package dev.precedent.kafka;

import static dev.precedent.support.TestHub.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.support.Ports;
import dev.precedent.support.RealKafka;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Both loops for a helpdesk that is not Jira, through a real broker. */
class KafkaIT {
    private static final String TICKETS = "precedent.tickets";

    @Test
    void ticketsComeInAndEventsGoOut(@TempDir Path data) throws Exception {
        Map<String, String> settings = RealKafka.SERVER.settings();
        try (TestHub hub = new TestHub(data).set(settings).set("mode", "live");
                var producer = RealKafka.SERVER.producer()) {
            send(
                    producer,
                    TICKETS,
                    "Z-1",
                    "{'summary': 'Invoice PDF is blank', 'customer': 'acme', 'created': '2024-01-01T00:00:00Z'}");
            send(producer, TICKETS, "Z-2", "{'description': 'No summary'}");
            send(producer, TICKETS, null, "{'summary': 'No key'}");
            hub.start();
            eventually(() -> assertThat(hub.status().path("tickets").asInt()).isEqualTo(1));
            send(
                    producer,
                    "precedent.outcomes",
                    null,
                    "{'ticket': 'Z-1', 'action': 'Regenerated the invoice', 'outcome': 'success'}");
            eventually(
                    () -> assertThat(hub.get("tickets/Z-1").path("experiences")).hasSize(1));
            send(producer, TICKETS, "Z-3", "{'summary': 'Our invoice PDF comes out blank', 'customer': 'birch'}");
            eventually(() -> assertThat(hub.status().path("tickets").asInt()).isEqualTo(2));
            hub.settle();
            send(producer, "precedent.releases", null, "{'version': '3.1', 'fixedIssues': ['Z-1', 'Z-3']}");
            eventually(() -> assertThat(RealKafka.SERVER.lag(settings.get("kafka.group")))
                    .isZero());
            hub.settle();

            // Another group reads the same records again, as after a crash before the offsets were committed.
            hub.set("kafka.group", "again").start();
            eventually(() -> assertThat(RealKafka.SERVER.lag("again")).isZero());
            hub.settle();

            List<JsonNode> events = RealKafka.SERVER.read("precedent.events");
            assertThat(events)
                    .extracting(event -> event.path("type").asString().replace("dev.precedent.", ""))
                    .containsExactlyInAnyOrder(
                            "outcome.recorded",
                            "note.written",
                            "note.written",
                            "release.published",
                            "callback.opened",
                            "callback.opened");
            assertThat(events)
                    .filteredOn(event -> event.path("subject").asString().equals("Z-3"))
                    .allSatisfy(note -> {
                        assertThat(note.path("specversion").asString()).isEqualTo("1.0");
                        assertThat(note.path("mode").asString()).isEqualTo("live");
                        assertThat(note.at("/data/text").asString())
                                .contains("Worked (1 of 1): Regenerated the invoice. (Z-1)");
                    });
            assertThat(RealKafka.SERVER.read("precedent.dead-letters"))
                    .extracting(
                            letter -> letter.path("value").asString(),
                            letter -> letter.path("cause").asString())
                    .containsExactlyInAnyOrder(
                            tuple("{\"description\": \"No summary\"}", "summary is required"),
                            tuple("{\"summary\": \"No key\"}", "the ticket's key, as the record's key, is required"));

            // A broker takes this, but not twice as much, as its letter would be if it were whole.
            send(producer, TICKETS, "Z-4", "'".repeat(900_000));
            try (var raw =
                    new KafkaProducer<>(RealKafka.SERVER.client(), new StringSerializer(), new ByteArraySerializer())) {
                raw.send(new ProducerRecord<>(TICKETS, "Z-5", "{\"summary\": \"café\"}".getBytes(ISO_8859_1)))
                        .get();
            }
            eventually(() -> assertThat(RealKafka.SERVER.read("precedent.dead-letters"))
                    .extracting(
                            letter -> letter.path("key").asString(""),
                            letter -> letter.path("value").asString().length(),
                            letter -> letter.path("cause").asString().contains("not UTF-8"))
                    .contains(tuple("Z-4", 100_000, false), tuple("Z-5", 19, true)));

            hub.set("kafka.password", "hush").start();
            eventually(() -> assertThat(hub.problems())
                    .contains("Kafka refuses the hub's credentials")
                    .doesNotContain("hush"));
        }
    }

    @Test
    void withTheBrokerDownTheHubServesSaysSoAndKeepsItsEvents(@TempDir Path data) {
        try (TestHub hub = new TestHub(data)
                .set("kafka.brokers", "127.0.0.1:" + Ports.free())
                .start()) {
            hub.post("releases", "{'version': '1.0'}");
            eventually(() -> assertThat(hub.problems())
                    .contains("Kafka cannot be reached", "1 message in events will be tried again"));
            assertThat(hub.get("messages?state=pending")
                            .at("/messages/0/attempts")
                            .asInt())
                    .as("an outage uses up no attempts")
                    .isZero();
        }
    }

    private static void send(KafkaProducer<String, String> producer, String topic, String key, String json)
            throws Exception {
        producer.send(new ProducerRecord<>(topic, key, json.replace('\'', '"'))).get();
    }
}
