package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.precedent.common.Json;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.IndexAudit;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.Jar;
import dev.precedent.support.RealElasticsearch;
import dev.precedent.support.RealKafka;
import dev.precedent.support.RealPostgres;
import dev.precedent.support.ScriptedServer;
import dev.precedent.support.Server;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Events flow while hubs are killed and each server goes away. The seed fixes the events and where among them each
 * fault begins; what a fault interrupts depends on timing. The long form is -Dfault.events=10000 -Dfault.kills=20.
 */
class OutagesIT {
    private static final int EVENTS = Integer.getInteger("fault.events", 300);
    private static final int KILLS = Integer.getInteger("fault.kills", 2);
    private static final long SEED = Long.getLong("fault.seed", 8);
    private static final Duration OUTAGE = Duration.ofSeconds(Math.min(30, 3 + EVENTS / 300));

    private interface Fault {
        void happen() throws Exception;
    }

    private final Random dice = new Random(SEED + 1);
    private final TestDesk desk = new TestDesk(Flavour.CLOUD);
    private final List<Node> nodes = new ArrayList<>();
    private final List<String> made = new CopyOnWriteArrayList<>();
    private final Map<String, String> settings = new HashMap<>(Map.of(
            "mode",
            "live",
            "jira.projects",
            "SUP",
            "jira.poll",
            "2s",
            "jira.search-lag",
            "4s",
            "jira.live.writes-per-hour",
            "100000",
            "webhook.secret",
            Traffic.SECRET,
            "retry.delay",
            "200ms"));
    private volatile boolean jiraIsDown;

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        nodes.forEach(Node::close);
        desk.close();
    }

    @Test
    @Tag("system-packages")
    void twoNodesOnPostgresElasticsearchAndKafkaLoseNothingAndDoubleNothing() throws Exception {
        List<Server> servers = List.of(RealElasticsearch.SERVER, RealKafka.SERVER, RealPostgres.SERVER);
        servers.forEach(Server::launch);
        servers.forEach(server -> settings.putAll(server.settings()));
        try (var producer = RealKafka.SERVER.producer()) {
            Traffic traffic = run(2, servers, producer);
            traffic.assertAnnounced(
                    RealKafka.SERVER.read("precedent.events"), RealKafka.SERVER.read("precedent.dead-letters"));
        }
        for (Node node : nodes) {
            assertThat(node.log()).as("work is spread").contains("step=learn-ticket result=done");
        }
    }

    @Test
    void oneNodeOnSqliteAndLucenePassesTheSameRun() throws Exception {
        try (ScriptedServer receiver = new ScriptedServer()) {
            settings.putAll(Map.of("events.url", receiver.url(), "events.secret", "secret"));
            run(1, List.of(), null)
                    .assertAnnounced(
                            receiver.requests.stream()
                                    .map(Json.MAPPER::readTree)
                                    .toList(),
                            List.of());
        }
    }

    private Traffic run(int size, List<Server> servers, KafkaProducer<String, String> producer) throws Exception {
        Traffic traffic = new Traffic(SEED, EVENTS, desk, nodes, producer);
        desk.site.setSearchLag(Duration.ofMillis(600));
        desk.intercept(this::misbehave);
        Jar jar = Jar.unpacked(folder);
        desk.jira.settings().forEach(jar::set);
        settings.forEach((name, value) -> jar.set("precedent." + name, value));
        for (int n = 0; n < size; n++) {
            nodes.add(new Node(jar, folder.resolve("node" + n)).launch());
        }
        nodes.forEach(Node::awaitReady);

        Instant began = Instant.now();
        Iterator<Fault> faults = faults(servers).iterator();
        int between = EVENTS / (KILLS + servers.size() + 2);
        CompletableFuture<?> current = CompletableFuture.completedFuture(null);
        for (int n = 1; n <= EVENTS; n++) {
            if (n % between == between * 3 / 4 && faults.hasNext()) {
                current.join();
            }
            traffic.send(n);
            // Some events after the last fault has ended, so that this one meets work in progress.
            if (n % between == 0 && faults.hasNext()) {
                current = inBackground(faults.next());
            }
        }
        current.join();
        assertThat(faults).isExhausted();
        traffic.awaitProducer();
        Instant sent = Instant.now();

        Awaitility.await()
                .atMost(Duration.ofSeconds(240 + EVENTS / 5))
                .pollInterval(Duration.ofSeconds(2))
                .untilAsserted(() -> {
                    assertThat(producer == null ? 0 : RealKafka.SERVER.lag(settings.get("kafka.group")))
                            .isZero();
                    assertSettled(traffic);
                    traffic.assertApplied(nodes.get(0));
                    assertSettled(traffic);
                });
        Instant settled = Instant.now();
        assertThat(made).as("each note, task and link was made once").doesNotHaveDuplicates();
        int entries = stopAndAudit();
        System.out.printf(
                "%d events, %d kills, %d outages on %d nodes: %s; %d index entries; sent in %d s, settled %d s later%n",
                EVENTS,
                KILLS,
                servers.size() + 1,
                size,
                traffic,
                entries,
                Duration.between(began, sent).toSeconds(),
                Duration.between(sent, settled).toSeconds());
        return traffic;
    }

    private List<Fault> faults(List<Server> servers) {
        List<Fault> faults = new ArrayList<>();
        for (int n = 0; n < KILLS; n++) {
            Node node = nodes.get(n % nodes.size());
            faults.add(() -> {
                node.close();
                node.launch().awaitReady();
            });
        }
        servers.forEach(server -> faults.add(() -> {
            server.kill();
            Thread.sleep(OUTAGE.toMillis());
            server.start();
        }));
        faults.add(() -> {
            jiraIsDown = true;
            Thread.sleep(OUTAGE.toMillis());
            jiraIsDown = false;
        });
        Collections.shuffle(faults, dice);
        return faults;
    }

    private Call.Reply misbehave(Call call, Supplier<Call.Reply> jira) {
        if (jiraIsDown) {
            return new Call.Reply(503, null, Map.of());
        }
        Call.Reply reply = jira.get();
        if (call.method().equals("POST") && reply.status() == 201) {
            made.add(
                    call.path() + call.body().at("/fields/labels") + call.body().path("outwardIssue"));
            return dice.nextInt(10) == 0 ? Call.Reply.LOST : reply;
        }
        return reply;
    }

    private void assertSettled(Traffic traffic) {
        for (Node node : nodes) {
            JsonNode status = node.api("GET", "status", "").json();
            assertThat(List.of(
                            status.path("tickets").asInt(-1),
                            status.path("pending").asInt(-1),
                            status.path("failed").asInt(-1),
                            status.path("problems").size()))
                    .as(status.toString())
                    .containsExactly(traffic.tickets(), 0, 0, 0);
            JsonNode health = node.send("GET", "/actuator/health", "", Map.of()).json();
            assertThat(health.path("status").asString("")).as(health.toString()).isEqualTo("UP");
        }
    }

    private int stopAndAudit() throws Exception {
        for (Node node : nodes) {
            node.process().destroy();
            assertThat(node.process().waitFor()).as("the status after SIGTERM").isEqualTo(143);
            assertThat(node.log())
                    .doesNotContain("CANARYWORD", Server.PASSWORD, Traffic.SECRET)
                    .endsWith("Precedent has stopped.\n");
        }
        Map<String, String> visitor = new HashMap<>(Map.of("logging.level.dev.precedent", "error"));
        settings.forEach((name, value) -> visitor.put("precedent." + name, value));
        try (Hub hub =
                Hub.start(DataFolder.visit(nodes.get(0).data), new Hub.Launch(Role.GUEST, visitor, TestHub.IGNORED))) {
            assertThat(hub.get(Ledger.class).isIntact()).isTrue();
            return IndexAudit.assertEqualToLedger(hub);
        }
    }

    private static CompletableFuture<?> inBackground(Fault fault) {
        return CompletableFuture.runAsync(
                () -> assertThatCode(fault::happen).doesNotThrowAnyException(), work -> new Thread(work).start());
    }
}
