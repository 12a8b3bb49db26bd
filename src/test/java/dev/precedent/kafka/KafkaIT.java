package dev.precedent.kafka;

import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.common.Json;
import dev.precedent.support.Ports;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.kafka.test.EmbeddedKafkaKraftBroker;
import tools.jackson.databind.JsonNode;

/** Both loops for a helpdesk that is not Jira, through a real broker. */
class KafkaIT {
    private static final String TICKETS = "precedent.tickets";

    @Test
    void ticketsComeInAndEventsGoOut(@TempDir Path data) throws Exception {
        var broker = new EmbeddedKafkaKraftBroker(
                1,
                1,
                TICKETS,
                "precedent.outcomes",
                "precedent.releases",
                "precedent.events",
                "precedent.dead-letters");
        broker.afterPropertiesSet();
        Map<String, Object> client = Map.of(
                "bootstrap.servers", broker.getBrokersAsString(), "group.id", "test", "auto.offset.reset", "earliest");
        try (TestHub hub = new TestHub(data)
                        .set("kafka.brokers", broker.getBrokersAsString())
                        .set("mode", "live");
                var producer = new KafkaProducer<>(client, new StringSerializer(), new StringSerializer());
                var consumer = new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer());
                Admin admin = Admin.create(client)) {
            List<ConsumerRecord<String, String>> received = new ArrayList<>();
            consumer.subscribe(List.of("precedent.events", "precedent.dead-letters"));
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
            send(producer, "precedent.releases", null, "{'version': '3.1', 'fixedIssues': ['Z-1', 'Z-3']}");

            eventually(() -> {
                consumer.poll(Duration.ofMillis(100)).forEach(received::add);
                assertThat(received).hasSize(7);
            });
            List<JsonNode> events = values(received, "precedent.events");
            assertThat(events)
                    .extracting(event -> event.path("type").asString().replace("dev.precedent.", ""))
                    .containsExactlyInAnyOrder(
                            "outcome.recorded",
                            "note.written",
                            "release.published",
                            "callback.opened",
                            "callback.opened");
            assertThat(events)
                    .filteredOn(event -> event.path("subject").asString().equals("Z-3"))
                    .singleElement()
                    .satisfies(note -> {
                        assertThat(note.path("specversion").asString()).isEqualTo("1.0");
                        assertThat(note.path("mode").asString()).isEqualTo("live");
                        assertThat(note.at("/data/text").asString())
                                .contains("Worked (1 of 1): Regenerated the invoice. (Z-1)");
                    });
            assertThat(values(received, "precedent.dead-letters"))
                    .extracting(
                            letter -> letter.path("offset").asInt(),
                            letter -> letter.path("cause").asString())
                    .containsExactly(
                            tuple(1, "summary is required"),
                            tuple(2, "the ticket's key, as the record's key, is required"));
            eventually(() -> assertThat(admin.listConsumerGroupOffsets("precedent")
                            .partitionsToOffsetAndMetadata()
                            .get()
                            .get(new TopicPartition(TICKETS, 0))
                            .offset())
                    .isEqualTo(4));
        } finally {
            broker.destroy();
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

    private static List<JsonNode> values(List<ConsumerRecord<String, String>> records, String topic) {
        return records.stream()
                .filter(record -> record.topic().equals(topic))
                .map(record -> Json.MAPPER.readTree(record.value()))
                .toList();
    }
}
