package dev.precedent.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.support.Jar;
import dev.precedent.support.Ports;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/** The jar's 'serve' command, with the JVM's own defaults. */
final class Served implements AutoCloseable {
    private static final String TOKEN = "benchmark";

    private final Jar.Running running;
    private final String url;
    final double secondsToReady;

    Served(Jar jar, Path data) throws IOException {
        int port = Ports.free();
        url = "http://127.0.0.1:" + port;
        long start = System.nanoTime();
        running = jar.set("precedent.api.token", TOKEN)
                .start("serve", "--data", data.toString(), "--port", Integer.toString(port));
        await(
                Duration.ofMillis(100),
                () -> TestHub.request(url + "/actuator/health/readiness", "GET", new byte[0], Map.of())
                                .status()
                        == 200);
        secondsToReady = Timings.secondsSince(start);
    }

    String url() {
        return url;
    }

    JsonNode recall(String summary, String description) {
        return call(
                "POST",
                "recall",
                Json.write(Map.of("summary", summary.isBlank() ? "none" : summary, "description", description)));
    }

    void put(String key, String summary, String description) {
        call(
                "PUT",
                "tickets/" + key,
                Json.write(Map.of("summary", summary, "description", description, "customer", key)));
    }

    void awaitIdle() {
        await(
                Duration.ofSeconds(1),
                () -> call("GET", "status", "").path("pending").asLong() == 0);
    }

    /** Linux alone tells it. */
    String peakMemory() throws IOException {
        Path status = Path.of("/proc", Long.toString(running.process().pid()), "status");
        return !Files.exists(status)
                ? "not known"
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM"))
                        .map(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MB")
                        .findFirst()
                        .orElseThrow();
    }

    private void await(Duration every, Callable<Boolean> condition) {
        Awaitility.await()
                .forever()
                .pollInterval(every)
                .ignoreExceptionsInstanceOf(AssertionError.class)
                .failFast(
                        "the hub stopped; see " + running.err(),
                        () -> !running.process().isAlive())
                .until(condition);
    }

    private JsonNode call(String method, String path, String body) {
        TestHub.Reply reply = TestHub.request(
                url + "/api/v1/" + path, method, body.getBytes(UTF_8), Map.of("Authorization", "Bearer " + TOKEN));
        assertThat(reply.status()).as(reply.json().toString()).isBetween(200, 299);
        return reply.json();
    }

    @Override
    public void close() {
        running.process().destroy();
        running.process().onExit().join();
    }
}
