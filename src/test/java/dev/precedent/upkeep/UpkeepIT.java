package dev.precedent.upkeep;

import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.intake.Intake;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.ledger.Ledger;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UpkeepIT extends JiraTest {
    @Test
    void metricsNeedATokenHoldWhatTheAlertsReadAndNameNoTicket() throws Exception {
        on(Flavour.CLOUD);
        startWithPrecedent();
        advised("Birch");
        assertThat(hub.raw("GET", "/actuator/prometheus", new byte[0], Map.of()).status())
                .isEqualTo(401);
        assertThat(hub.bearing(hub.token("viewer", "Acme"), "GET", "/actuator/prometheus", "")
                        .status())
                .isEqualTo(403);
        hub.get("customers/Acme/brief");
        String metrics = metrics();
        assertThat(metrics)
                .contains(
                        "precedent_tickets 2.0",
                        "precedent_queue_depth{mailbox=\"notes\"} 0.0",
                        "precedent_messages_total{mailbox=\"notes\",result=\"done\"} 1.0",
                        "precedent_dependency_up{dependency=\"jira\"} 1.0")
                .doesNotContain("SUP-", "Acme", desk.jira.url());
        assertThat(Pattern.compile("precedent_\\w+")
                        .matcher(Files.readString(Path.of("config/alerts.yml")))
                        .results()
                        .map(MatchResult::group))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(metrics).containsPattern("(?m)^" + name + "[ {]"));

        desk.intercept((call, next) -> new Call.Reply(503, null, Map.of()));
        eventually(() -> assertThat(metrics()).contains("precedent_dependency_up{dependency=\"jira\"} 0.0"));
        TestHub.Reply health = hub.raw("GET", "/actuator/health", new byte[0], Map.of());
        assertThat(health.status()).isEqualTo(200);
        assertThat(Stream.of("", "/components/jira", "/components/ledger", "/components/index")
                        .map(part -> health.json().at(part + "/status").asString()))
                .containsExactly("DEGRADED", "DEGRADED", "UP", "UP");
    }

    @Test
    void oldRecordsGoAndWaitingWorkStays() {
        on(Flavour.CLOUD);
        startWithPrecedent();
        advised("Birch");
        hub.post("pause", "");
        hub.part(Intake.class)
                .accept(new OutcomeRequest("NONE-1", "Restarted", OutcomeRequest.Result.SUCCESS, null, null, null));
        desk.report("Cedar", TestDesk.EXPORT_PROBLEM);
        eventually(
                () -> assertThat(kept()).containsExactlyInAnyOrder("notes SENT", "notes PENDING", "outcomes FAILED"));

        age(Duration.ofDays(89));
        assertThat(kept()).hasSize(3);
        age(Duration.ofDays(2));
        assertThat(kept()).containsExactly("notes PENDING");
        assertThat(hub.get("audit").toString()).contains("Paused");
        age(Duration.ofDays(640));
        assertThat(hub.get("audit").toString()).doesNotContain("Paused");
    }

    private void age(Duration by) {
        hub.part(Ledger.class).update("update message set created_at = created_at - ?", by.toMillis());
        hub.part(Ledger.class).update("update audit set at = at - ?", by.toMillis());
        hub.part(Retention.class).apply();
    }

    private List<String> kept() {
        return hub.part(Ledger.class).column(String.class, "select mailbox || ' ' || state from message");
    }

    private String metrics() throws Exception {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(hub.url() + "/actuator/prometheus"))
                                .header("Authorization", "Bearer " + TestHub.TOKEN)
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();
    }
}
