package dev.precedent.cluster;

import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.RealElasticsearch;
import dev.precedent.support.RealPostgres;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("system-packages")
class ClusterIT {
    @TempDir
    Path folder;

    private final Map<String, String> database = RealPostgres.SERVER.settings();

    private TestHub node(String name) {
        return new TestHub(folder.resolve(name)).set(database).set(RealElasticsearch.SERVER.settings());
    }

    @Test
    void nodesShareTheWorkAndTheSwitchesAndOneTakesOverFromTheOther() {
        try (TestDesk desk = new TestDesk(Flavour.CLOUD);
                TestHub first = node("a").beside(desk.jira);
                TestHub second = node("b").beside(desk.jira)) {
            desk.solvedExport("SUP-1", "Acme");
            first.start().awaitSynced(desk.jira, "SUP-1");
            second.start();
            IntStream.range(0, 60)
                    .forEach(n -> (n % 2 == 0 ? first : second)
                            .put(
                                    "tickets/A-" + n % 3,
                                    "{'summary': 'Version %d', 'created': '2024-01-01T00:00:00Z'}".formatted(n)));
            second.settle();
            assertThat(Stream.of("A-0", "A-1", "A-2")
                            .map(key ->
                                    second.get("tickets/" + key).path("summary").asString()))
                    .containsExactly("Version 57", "Version 58", "Version 59");

            second.post("pause", "");
            assertThat(first.problems()).contains("paused");
            String ticket = desk.report("Birch", TestDesk.EXPORT_PROBLEM);
            eventually(() -> assertThat(second.send("GET", "tickets/" + ticket, "")
                            .json()
                            .path("note")
                            .isString())
                    .isTrue());
            desk.intercept((call, next) -> new Call.Reply(401, null, Map.of()));
            eventually(() -> assertThat(second.problems())
                    .as("the syncing node's problem")
                    .contains("On node"));
            desk.intercept((call, next) -> next.get());

            first.close();
            second.send("DELETE", "pause", "");
            second.awaitSynced(desk.jira, ticket, desk.report("Cedar", "Can we pay by bank transfer?"));
            assertThat(desk.note(ticket)).contains("streaming");
            eventually(() -> assertThat(second.problems()).isEmpty());
        }
    }

    @Test
    void aNodeThatWouldWorkAgainstTheOthersIsRefused() {
        try (TestHub first = node("a").start()) {
            assertThatThrownBy(() -> node("b").set("mode", "live").start())
                    .hasMessageContaining("PRECEDENT_MODE is \"live\" here, but \"shadow\"");
            assertThatThrownBy(
                            () -> new TestHub(folder.resolve("c")).set(database).start())
                    .hasMessageContaining("set PRECEDENT_ELASTICSEARCH_URL on all");
            assertThat(first.problems()).isEmpty();
        }
    }

    @Test
    void aNodeThatCannotUseTheIndexSaysSoThoughAnotherKeepsIt() {
        try (TestHub first = node("a").start()) {
            first.put("tickets/A-1", "{'summary': 'Blank invoice'}");
            first.settle();
            try (TestHub second =
                    node("b").set("elasticsearch.password", "wrong").start()) {
                eventually(() -> assertThat(first.problems()).contains("On node", "Elasticsearch answered 401"));
                assertThat(second.raw("GET", "/actuator/health", new byte[0], Map.of())
                                .json()
                                .at("/components/index/status")
                                .asString())
                        .isEqualTo("DEGRADED");
            }
        }
    }

    @Test
    void nothingUnusedIsLeftInAFolderForErasureToMiss() {
        try (TestHub alone =
                new TestHub(folder.resolve("a")).set("database.url", "").start()) {
            assertThat(folder.resolve("a/index")).exists();
            alone.set(RealElasticsearch.SERVER.settings()).start();
            assertThat(folder.resolve("a/index")).doesNotExist();
        }
        assertThatThrownBy(() -> node("a").start()).hasMessageContaining("holds a SQLite ledger");
    }

    @Test
    void withoutItsDatabaseANodeRefusesWorkSaysSoAndComesBack() {
        try (TestHub hub = node("a").start()) {
            String token = hub.token("agent", null);
            RealPostgres.SERVER.kill();
            assertThat(hub.send("PUT", "tickets/A-1", "{'summary': 'Blank invoice'}"))
                    .satisfies(reply -> {
                        assertThat(reply.status()).isEqualTo(503);
                        assertThat(reply.json().path("detail").asString()).contains("PostgreSQL at 127.0.0.1");
                    });
            assertThat(hub.bearing(token, "GET", "/api/v1/status", "").status()).isEqualTo(503);
            eventually(() -> assertThat(Stream.of("readiness", "liveness")
                            .map(probe -> hub.raw("GET", "/actuator/health/" + probe, new byte[0], Map.of())
                                    .status()))
                    .containsExactly(503, 200));

            RealPostgres.SERVER.start();
            eventually(() -> hub.put("tickets/A-1", "{'summary': 'Blank invoice'}"));
            hub.settle();
            assertThat(hub.recall("Invoice is blank")).containsExactly("A-1");
            eventually(() -> assertThat(hub.problems()).isEmpty());
        }
    }
}
