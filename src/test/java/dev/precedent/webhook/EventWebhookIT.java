package dev.precedent.webhook;

import static dev.precedent.support.TestHub.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.support.ScriptedServer;
import dev.precedent.support.Signing;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Both loops for a helpdesk that is not Jira, through the API and a signed webhook. */
class EventWebhookIT {
    @Test
    void everyKindOfEventArrivesSignedAndWaitsOutAnOutage(@TempDir Path data) throws IOException {
        try (ScriptedServer helpdesk = new ScriptedServer();
                TestHub hub = new TestHub(data)
                        .set("mode", "live")
                        .set("events.url", helpdesk.url() + "/hook?key=1")
                        .set("events.secret", "secret")
                        .start()) {
            helpdesk.answer(503, "");
            hub.put(
                    "tickets/Z-1",
                    "{'summary': 'Invoice PDF is blank', 'customer': 'acme', 'created': '2024-01-01T00:00:00Z'}");
            hub.post("outcomes", "{'ticket': 'Z-1', 'action': 'Regenerated the invoice', 'outcome': 'success'}");
            eventually(() -> assertThat(hub.problems()).contains("The events webhook answered 503"));
            eventually(() -> assertThat(health(hub)).isEqualTo("DEGRADED"));
            helpdesk.answer(200, "");
            hub.post("outcomes", "{'ticket': 'Z-1', 'action': 'Regenerated the invoice', 'outcome': 'success'}");
            eventually(() -> assertThat(health(hub)).isEqualTo("UP"));
            hub.post(
                    "releases",
                    "{'version': '3.1', 'fixedIssues': ['Z-1'], 'releasedAt': '%s'}"
                            .formatted(Instant.now().minusSeconds(86_400)));
            hub.settle();
            hub.put("tickets/Z-2", "{'summary': 'Invoice PDF is blank', 'customer': 'birch', 'version': '3.2'}");
            hub.post(
                    "callbacks/" + hub.get("callbacks").at("/callbacks/0/id").asString() + "/result",
                    "{'result': 'fixed'}");
            hub.settle();
            hub.send("DELETE", "customers/birch", "");
            hub.settle();

            List<JsonNode> events = helpdesk.requests.stream()
                    .map(Json.MAPPER::readTree)
                    .distinct()
                    .toList();
            assertThat(events.stream()
                            .map(event -> event.path("type").asString().replace("dev.precedent.", "")))
                    .contains(
                            "release.published",
                            "callback.opened",
                            "callback.done",
                            "note.written",
                            "regression.suspected",
                            "customer.erased")
                    .containsOnlyOnce("outcome.recorded");
            for (int n = 0; n < helpdesk.requests.size(); n++) {
                var headers = helpdesk.headers.get(n);
                String signed = headers.getFirst("webhook-id") + "." + headers.getFirst("webhook-timestamp") + "."
                        + helpdesk.requests.get(n);
                assertThat(headers.getFirst("webhook-signature"))
                        .isEqualTo("v1,"
                                + Base64.getEncoder()
                                        .encodeToString(
                                                Signing.hmac("secret".getBytes(UTF_8), signed.getBytes(UTF_8))));
                assertThat(headers.getFirst("Content-Type")).isEqualTo("application/cloudevents+json");
            }
        }
    }

    @Test
    void aRefusedNoteIsDroppedOnceANewerOneHasArrivedAndAnyOtherCanBeDiscarded(@TempDir Path data) throws IOException {
        try (ScriptedServer helpdesk = new ScriptedServer();
                TestHub hub = new TestHub(data)
                        .set("events.url", helpdesk.url())
                        .set("events.secret", "secret")
                        .start()) {
            helpdesk.answer(400, "");
            hub.put(
                    "tickets/Z-1",
                    "{'summary': 'Invoice PDF is blank', 'customer': 'acme', 'created': '2024-01-01T00:00:00Z'}");
            hub.post("outcomes", "{'ticket': 'Z-1', 'action': 'Regenerated the invoice', 'outcome': 'success'}");
            hub.settle();
            hub.put("tickets/Z-2", "{'summary': 'Invoice PDF is blank', 'customer': 'birch'}");
            hub.settle();
            assertThat(failed(hub)).containsExactly("note.written", "outcome.recorded");

            helpdesk.answer(200, "");
            hub.post("outcomes", "{'ticket': 'Z-2', 'action': 'Regenerated the invoice', 'outcome': 'failure'}");
            hub.settle();
            assertThat(failed(hub)).containsExactly("outcome.recorded");

            hub.send("DELETE", "messages/" + hub.get("messages").at("/messages/0/id"), "");
            assertThat(failed(hub)).isEmpty();
        }
    }

    private static List<String> failed(TestHub hub) {
        return hub.get("messages")
                .path("messages")
                .valueStream()
                .map(message -> message.at("/payload/type").asString())
                .toList();
    }

    private static String health(TestHub hub) {
        return hub.raw("GET", "/actuator/health", new byte[0], Map.of())
                .json()
                .at("/components/events/status")
                .asString();
    }
}
