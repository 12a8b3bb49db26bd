package dev.precedent.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.SimulatedJira;
import dev.precedent.support.Jar;
import dev.precedent.support.Signing;
import dev.precedent.ticket.Ticket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.awaitility.Awaitility;
import tools.jackson.databind.node.ObjectNode;

/** Sends Jira's webhooks to a hub that is live beside the simulated Jira. */
final class WebhookLoad implements AutoCloseable {
    private static final String SECRET = "benchmark";
    private static final String PROJECT = "BENCH";
    private static final int PER_SECOND = 200;

    private final SimulatedJira jira = new SimulatedJira(Flavour.CLOUD);
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<String> keys = new ArrayList<>();

    Jar beside(Jar jar) {
        jira.site().addProject(PROJECT, true);
        jira.settings().forEach(jar::set);
        return jar.set("precedent.mode", "live")
                .set("precedent.jira.projects", PROJECT)
                .set("precedent.jira.poll", "1h")
                .set("precedent.jira.live.writes-per-hour", "100000")
                .set("precedent.webhook.secret", SECRET);
    }

    /** From sending the webhook of a new ticket to Jira having its note. Each repeats an old ticket, to get one. */
    Timings toNote(Served hub, List<Ticket> tickets) {
        Timings timings = new Timings();
        for (Ticket ticket : tickets) {
            ObjectNode fields =
                    Json.object().put("summary", "Again: " + ticket.summary()).put("description", ticket.description());
            fields.set("reporter", jira.site().user("customer-" + keys.size(), "A customer"));
            String key = jira.site().create(PROJECT, fields);
            keys.add(key);
            long start = System.nanoTime();
            send(hub, key).join();
            Awaitility.await(key + " has a note")
                    .atMost(Duration.ofSeconds(60))
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> !jira.site()
                            .issue(key)
                            .at("/fields/comment/comments")
                            .isEmpty());
            timings.since(start);
            // As long as the hub leaves between two writes to Jira.
            LockSupport.parkNanos(1_000_000_000L);
        }
        return timings;
    }

    /** Sends on a fixed schedule and counts from it, so that a slow answer cannot hide those behind it. */
    Timings acknowledged(Served hub, int seconds) {
        Timings timings = new Timings();
        List<CompletableFuture<?>> sent = new ArrayList<>();
        long start = System.nanoTime();
        for (int n = 0; n < seconds * PER_SECOND; n++) {
            long due = start + n * (1_000_000_000L / PER_SECOND);
            LockSupport.parkNanos(due - System.nanoTime());
            sent.add(send(hub, keys.get(n % keys.size())).thenRun(() -> timings.since(due)));
        }
        sent.forEach(CompletableFuture::join);
        return timings;
    }

    private CompletableFuture<Void> send(Served hub, String key) {
        byte[] body = Json.write(Map.of(
                        "webhookEvent",
                        "jira:issue_updated",
                        "issue",
                        jira.site().issue(key)))
                .getBytes(UTF_8);
        HttpRequest request = HttpRequest.newBuilder(URI.create(hub.url() + "/webhooks/jira"))
                .header("Content-Type", "application/json")
                .header("X-Hub-Signature", Signing.signature(SECRET, body))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .thenAccept(reply -> assertThat(reply.body()).contains("\"stored\":true"));
    }

    @Override
    public void close() {
        jira.close();
    }
}
