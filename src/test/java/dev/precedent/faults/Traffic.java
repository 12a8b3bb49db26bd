package dev.precedent.faults;

import static dev.precedent.support.TestHub.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.support.Signing;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import tools.jackson.databind.JsonNode;

/** A seeded stream of events from a helpdesk, from Kafka and from Jira, and what must have come of those that were acknowledged. */
final class Traffic {
    static final String SECRET = "fault-run";
    private static final String PROBLEM = TestDesk.EXPORT_PROBLEM;
    private static final List<String> WORDS = List.of(
            "invoice calendar printer login avatar webhook locale sidebar backup coupon theme search".split(" ", -1));

    private final Random dice;
    private final TestDesk desk;
    private final List<Node> nodes;
    /** Null without Kafka. */
    private final KafkaProducer<String, String> producer;

    private final List<Future<?>> produced = new ArrayList<>();
    private final Map<String, String> summaries = new LinkedHashMap<>();
    private final List<String> posted = new ArrayList<>();
    private final Map<String, Set<String>> outcomes = new HashMap<>();
    private final List<String> reported = new ArrayList<>();
    private final Map<String, List<String>> remarks = new HashMap<>();
    private final List<String> complaints = new ArrayList<>();
    private final int keys;
    private int releases;
    private int unreadable;

    Traffic(long seed, int events, TestDesk desk, List<Node> nodes, KafkaProducer<String, String> producer) {
        this.dice = new Random(seed);
        this.desk = desk;
        this.nodes = nodes;
        this.producer = producer;
        this.keys = events / 10;
        desk.solvedExport("SUP-1", "Acme");
        IntStream.range(0, 2 + events / 100)
                .forEach(n -> complaints.add(desk.old("SUP-" + (n + 2), "waiting" + n, "Question about " + words())));
    }

    /** Returns when the event has been acknowledged, or is in the hands of Kafka's producer. */
    void send(int n) {
        int kind = dice.nextInt(100);
        boolean byKafka = dice.nextBoolean() && producer != null;
        if (n % 100 == 50) {
            String release =
                    Json.write(Map.of("version", "1." + ++releases, "fixedIssues", List.of(complaints.get(releases))));
            deliver(byKafka, "releases", null, "POST", "releases", release);
        } else if (n % 100 == 70 && producer != null) {
            unreadable++;
            deliver(true, "tickets", "BAD-" + n, "", "", "{\"summary\": CANARYWORD");
        } else if (kind < 5) {
            reported.add(desk.report("newcomer" + n, PROBLEM));
            webhook(reported.get(reported.size() - 1));
        } else if (kind < 20) {
            String key = complaints.get(dice.nextInt(complaints.size()));
            remarks.computeIfAbsent(key, first -> new ArrayList<>())
                    .add(desk.agentSays(key, "Remark " + n).path("body").asString());
            webhook(key);
        } else if (kind < 35 && !posted.isEmpty()) {
            String key = posted.get(dice.nextInt(posted.size()));
            String action = "Replaced part " + n;
            outcomes.computeIfAbsent(key, first -> new HashSet<>()).add(action);
            deliver(
                    byKafka,
                    "outcomes",
                    key,
                    "POST",
                    "outcomes",
                    Json.write(Map.of("ticket", key, "action", action, "outcome", "success")));
        } else {
            // Each key has one source, since two sources have no order between them.
            String key = (byKafka ? "KAFKA-" : "API-") + dice.nextInt(keys);
            String summary = "Trouble with " + words() + ", version " + n;
            deliver(
                    byKafka,
                    "tickets",
                    key,
                    "PUT",
                    "tickets/" + key,
                    Json.write(Map.of(
                            "summary",
                            summary,
                            "description",
                            "CANARYWORD",
                            "customer",
                            "of-" + key,
                            "created",
                            "2024-01-01T00:00:00Z")));
            if (summaries.put(key, summary) == null && !byKafka) {
                posted.add(key);
            }
        }
    }

    void awaitProducer() throws Exception {
        for (Future<?> record : produced) {
            record.get();
        }
    }

    int tickets() {
        return summaries.size() + reported.size() + complaints.size() + 1;
    }

    void assertApplied(Node node) {
        summaries.forEach((key, summary) -> {
            JsonNode held = node.api("GET", "tickets/" + key, "").json();
            assertThat(held.path("summary").asString("")).as(key).isEqualTo(summary);
            assertThat(texts(held.path("experiences"), "action"))
                    .as(key)
                    .containsExactlyInAnyOrderElementsOf(outcomes.getOrDefault(key, Set.of()));
        });
        remarks.forEach((key, said) -> assertThat(
                        texts(node.api("GET", "tickets/" + key, "").json().path("comments"), "body"))
                .as(key)
                .isEqualTo(said));
        assertThat(reported)
                .isNotEmpty()
                .allSatisfy(key -> assertThat(desk.notes(key))
                        .as(key)
                        .singleElement()
                        .matches(note -> !note.path("jsdPublic").booleanValue()));
        assertThat(desk.tasks())
                .extracting(
                        task -> task.at("/fields/issuelinks/0/outwardIssue/key").asString(""))
                .containsExactlyInAnyOrderElementsOf(complaints.subList(1, releases + 1));
    }

    /** An event may be delivered twice, but then under one id. */
    void assertAnnounced(List<JsonNode> events, List<JsonNode> deadLetters) {
        Map<String, Long> byType = events.stream()
                .distinct()
                .collect(groupingBy(
                        event -> event.path("type").asString().replace("dev.precedent.", ""), Collectors.counting()));
        assertThat(byType).containsEntry("release.published", (long) releases).containsEntry("callback.opened", (long)
                releases);
        assertThat(events.stream()
                        .filter(event -> event.path("type").asString().endsWith("outcome.recorded"))
                        .map(event -> event.at("/data/action").asString())
                        .collect(toSet()))
                .isEqualTo(outcomes.values().stream().flatMap(Set::stream).collect(toSet()));
        assertThat(events.stream()
                        .filter(event -> event.path("type").asString().endsWith("note.written"))
                        .map(event -> event.path("subject").asString()))
                .containsAll(reported);
        assertThat(deadLetters.stream().distinct()).hasSize(unreadable);
    }

    @Override
    public String toString() {
        return "%d tickets, %d outcomes, %d notes, %d tasks, %d unreadable records"
                .formatted(
                        tickets(),
                        outcomes.values().stream().mapToInt(Set::size).sum(),
                        reported.size(),
                        releases,
                        unreadable);
    }

    private void deliver(boolean byKafka, String topic, String key, String method, String path, String json) {
        if (byKafka) {
            produced.add(producer.send(new ProducerRecord<>("precedent." + topic, key, json)));
        } else {
            untilAcknowledged(node -> node.api(method, path, json));
        }
    }

    private void webhook(String key) {
        String body = Json.write(Map.of(
                "webhookEvent",
                "jira:issue_updated",
                "issue",
                Map.of("id", desk.site.issue(key).path("id").asString(), "key", key)));
        untilAcknowledged(node -> node.send(
                "POST",
                "/webhooks/jira",
                body,
                Map.of("X-Hub-Signature", Signing.signature(SECRET, body.getBytes(UTF_8)))));
    }

    /** As a sender behind a load balancer would. Any answer but a 2xx, a 503 or none is a fault. */
    private void untilAcknowledged(Function<Node, TestHub.Reply> request) {
        Instant patience = Instant.now().plus(Duration.ofMinutes(5));
        for (int turn = dice.nextInt(2); ; turn++) {
            TestHub.Reply reply = request.apply(nodes.get(turn % nodes.size()));
            if (reply.status() / 100 == 2) {
                return;
            }
            assertThat(reply.status()).as(reply.json().toString()).isIn(0, 503);
            assertThat(Instant.now()).as(reply.json().toString()).isBefore(patience);
            LockSupport.parkNanos(20_000_000);
        }
    }

    private String words() {
        return dice.ints(3, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(" "));
    }
}
