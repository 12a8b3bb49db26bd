package dev.precedent.jira;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import dev.precedent.support.Signing;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The poll is an hour here, so whatever arrives came by webhook. */
class JiraWebhooksIT extends JiraTest {
    private static final String SECRET = "webhook-secret";

    @BeforeEach
    void slowPoll() {
        on(Flavour.CLOUD);
        hub.set("jira.poll", "1h").set("webhook.secret", SECRET);
    }

    static byte[] event(String name, JsonNode issue) {
        return Json.MAPPER.writeValueAsBytes(
                Json.object().put("webhookEvent", name).set("issue", issue));
    }

    private TestHub.Reply deliver(byte[] body, String secret) {
        return hub.raw("POST", "/webhooks/jira", body, Map.of("X-Hub-Signature", Signing.signature(secret, body)));
    }

    @Test
    void aWebhookIsOnlyAHintSoRepeatsAndDisorderAreHarmless() {
        startWithPrecedent();
        site.setSearchLag(Duration.ofHours(1));
        String key = desk.report("Birch", "First wording");
        byte[] created = event("jira:issue_created", site.issue(key));
        site.edit(key, fields -> fields.put("summary", TestDesk.EXPORT_PROBLEM));
        byte[] updated = event("jira:issue_updated", site.issue(key));
        for (byte[] body : List.of(updated, created, event("jira:issue_deleted", site.issue(key)), updated, created)) {
            assertThat(deliver(body, SECRET).status()).isEqualTo(202);
        }
        hub.settle();
        assertThat(hub.get("tickets/" + key).path("summary").asString()).isEqualTo(TestDesk.EXPORT_PROBLEM);
        assertThat(desk.writes()).hasSize(1);

        // A comment event on Data Center names its issue only in an address, and never mentions a security level.
        site.edit(key, fields -> fields.putObject("security").put("name", "HR"));
        deliver(
                "{\"webhookEvent\": \"comment_created\", \"comment\": {\"self\": \"https://jira.example/rest/api/2/issue/%s/comment/1\"}}"
                        .formatted(site.issue(key).path("id").asString())
                        .getBytes(UTF_8),
                SECRET);
        hub.settle();
        assertThat(hub.get("tickets/" + key).path("restricted").booleanValue()).isTrue();

        site.delete(key);
        deliver(created, SECRET);
        hub.settle();
        assertThat(hub.send("GET", "tickets/" + key, "").status()).isEqualTo(404);
    }

    @Test
    void onlyTheRightSignatureIsTaken() {
        byte[] body = "{\"webhookEvent\": \"jira:issue_updated\", \"issue\": {\"id\": \"777\"}}".getBytes(UTF_8);
        hub.set("webhook.secret", "").start();
        assertThat(deliver(body, SECRET).json().path("detail").asString()).contains("PRECEDENT_WEBHOOK_SECRET");

        hub.set("webhook.secret", SECRET)
                .set("jira.webhook-secret", "jira's own")
                .start();
        assertThat(deliver(body, SECRET).status()).isEqualTo(401);
        assertThat(hub.raw("POST", "/webhooks/jira", body, Map.of("Authorization", "Bearer " + TestHub.TOKEN))
                        .status())
                .isEqualTo(401);
        hub.settle();
        assertThat(desk.calls).noneMatch(call -> call.path().contains("777"));

        assertThat(deliver("not json".getBytes(UTF_8), "jira's own").status()).isEqualTo(202);
        awaitProblem("webhook from jira cannot be understood");
    }

    @Test
    @Tag("outside-data")
    void everyRealPayloadIsHandledOrDeliberatelyIgnored() throws IOException {
        hub.set("jira.projects", "").start();
        List<String> ignored = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("../shared/data/webhooks/jira"))) {
            for (Path file : files.toList()) {
                TestHub.Reply reply = deliver(Files.readAllBytes(file), SECRET);
                assertThat(reply.status()).as(file.toString()).isEqualTo(202);
                if (!reply.json().path("stored").booleanValue()) {
                    ignored.add(file.getFileName().toString());
                }
            }
        }
        assertThat(ignored).isEmpty();
        hub.settle();
        assertThat(desk.calls).anyMatch(call -> call.path().endsWith("/issue/10013"));
        assertThat(hub.problems()).isEmpty();
    }
}
