package dev.precedent.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.ledger.DataFolder;
import dev.precedent.simulator.SimulatedJira;
import dev.precedent.ticket.Tickets;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import tools.jackson.databind.JsonNode;

/** A hub in this process, driven over HTTP as a user would drive it. */
public final class TestHub implements AutoCloseable {
    public static final String TOKEN = "test-token";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    /** The developer's own settings must never point a test at a real server. */
    public static final List<String> IGNORED = List.of(
            "precedent.events",
            "precedent.jira",
            "precedent.kafka",
            "precedent.llm",
            "precedent.elasticsearch",
            "precedent.database",
            "precedent.access",
            "precedent.voice",
            "precedent.dialler",
            "precedent.webhook");

    /** With -DonPostgres, each data folder has a database instead of SQLite. */
    private static final Map<Path, Map<String, String>> DATABASES = new ConcurrentHashMap<>();

    public record Reply(int status, String type, JsonNode json) {}

    private final Path data;
    private final Map<String, String> settings = new HashMap<>(Map.of(
            "server.port", "0",
            "precedent.mode", "shadow",
            "precedent.api.token", TOKEN,
            "precedent.retry.delay", "50ms",
            "precedent.retry.attempts", "4",
            "logging.level.dev.precedent", "error"));
    private Hub hub;

    public TestHub(Path data) {
        this.data = data;
    }

    /** Takes effect at the next start. */
    public TestHub set(String setting, String value) {
        settings.put("precedent." + setting, value);
        return this;
    }

    public TestHub set(Map<String, String> several) {
        several.forEach(this::set);
        return this;
    }

    /** Live, beside this Jira's projects SUP and ENG. */
    public TestHub beside(SimulatedJira jira) {
        settings.putAll(jira.settings());
        return set("mode", "live")
                .set("jira.projects", "SUP")
                .set("jira.engineering", "ENG")
                .set("jira.poll", "200ms")
                .set("jira.search-lag", "1s");
    }

    /** Starts the hub, or restarts it on the same data. */
    public TestHub start() {
        close();
        if (Boolean.getBoolean("onPostgres") && !settings.containsKey("precedent.database.url")) {
            set(DATABASES.computeIfAbsent(data, folder -> RealPostgres.SERVER.settings()));
        }
        hub = Hub.start(DataFolder.open(data), new Hub.Launch(Role.SERVER, settings, IGNORED));
        return this;
    }

    public String url() {
        return hub.url();
    }

    public <T> T part(Class<T> type) {
        return hub.get(type);
    }

    public JsonNode get(String path) {
        return ok(send("GET", path, ""));
    }

    /** In bodies, single quotes stand for double ones. */
    public JsonNode post(String path, String body) {
        return ok(send("POST", path, body));
    }

    public JsonNode put(String path, String body) {
        return ok(send("PUT", path, body));
    }

    public Reply send(String method, String path, String body) {
        return bearing(TOKEN, method, "/api/v1/" + path, body);
    }

    public Reply bearing(String token, String method, String path, String body) {
        return raw(method, path, body.replace('\'', '"').getBytes(UTF_8), Map.of("Authorization", "Bearer " + token));
    }

    /** A new named token; the customer may be null. */
    public String token(String role, String customer) {
        return post(
                        "tokens",
                        "{'name': '%s', 'role': '%s'%s}"
                                .formatted(
                                        UUID.randomUUID(),
                                        role,
                                        customer == null ? "" : ", 'customer': '" + customer + "'"))
                .path("token")
                .asString();
    }

    public Reply raw(String method, String path, byte[] body, Map<String, String> headers) {
        return request(hub.url() + path, method, body, headers);
    }

    public static Reply request(String url, String method, byte[] body, Map<String, String> headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .header("Content-Type", "application/json");
        headers.forEach(request::setHeader);
        try {
            HttpResponse<String> reply = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            String type = reply.headers().firstValue("Content-Type").orElse("");
            return new Reply(reply.statusCode(), type, Json.MAPPER.readTree(type.contains("json") ? reply.body() : ""));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(method + " " + url + " failed", e);
        }
    }

    public JsonNode status() {
        return get("status");
    }

    public String problems() {
        return String.join("\n", texts(status().path("problems")));
    }

    /** Waits until every effect has happened. */
    public void settle() {
        eventually(() -> assertThat(status().path("pending").asInt())
                .as(() -> status().toString())
                .isZero());
    }

    /** Waits until the hub holds these Jira issues as they are now, and has acted on them. */
    public void awaitSynced(SimulatedJira jira, String... keys) {
        for (String key : keys) {
            Instant updated =
                    Times.parse(jira.site().issue(key).at("/fields/updated").asString());
            eventually(() -> assertThat(part(Tickets.class)
                            .find(key)
                            .map(stored -> stored.ticket().updated()))
                    .as(() -> key + " " + status())
                    .hasValueSatisfying(held -> assertThat(held).isAfterOrEqualTo(updated)));
        }
        settle();
    }

    public List<String> recall(String summary) {
        return texts(post("recall", "{'summary': '" + summary + "'}").path("matches"), "key");
    }

    public static void eventually(ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(40))
                .untilAsserted(assertion);
    }

    public static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    public static List<String> texts(JsonNode array, String field) {
        return array.valueStream().map(item -> item.path(field).asString()).toList();
    }

    private static JsonNode ok(Reply reply) {
        assertThat(reply.status()).as(reply.json().toString()).isBetween(200, 299);
        return reply.json();
    }

    @Override
    public void close() {
        if (hub != null) {
            hub.close();
            hub = null;
        }
    }
}
