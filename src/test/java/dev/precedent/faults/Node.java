package dev.precedent.faults;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;

/** One hub process, which keeps its port and its folder from one start to the next. */
final class Node implements AutoCloseable {
    final Path data;
    private final Jar jar;
    private final int port = Ports.free();
    private final List<Jar.Running> lives = new ArrayList<>();

    Node(Jar jar, Path data) {
        this.jar = jar.set("precedent.api.token", TestHub.TOKEN);
        this.data = data;
    }

    Node launch() throws IOException {
        lives.add(jar.start("serve", "--data", data.toString(), "--port", Integer.toString(port)));
        return this;
    }

    /** It is started again if it gave up because its database was away, as a supervisor would. */
    void awaitReady() {
        Awaitility.await()
                .atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofMillis(300))
                .untilAsserted(() -> {
                    if (!process().isAlive()) {
                        assertThat(lives.get(lives.size() - 1).err()).content().contains("PostgreSQL");
                        launch();
                    }
                    assertThat(send("GET", "/actuator/health/readiness", "", Map.of())
                                    .status())
                            .isEqualTo(200);
                });
    }

    Process process() {
        return lives.get(lives.size() - 1).process();
    }

    /** The status is 0 if no reply came. */
    TestHub.Reply api(String method, String path, String body) {
        return send(method, "/api/v1/" + path, body, Map.of("Authorization", "Bearer " + TestHub.TOKEN));
    }

    TestHub.Reply send(String method, String path, String body, Map<String, String> headers) {
        try {
            return TestHub.request("http://127.0.0.1:" + port + path, method, body.getBytes(UTF_8), headers);
        } catch (AssertionError noReply) {
            return new TestHub.Reply(0, "", Json.object());
        }
    }

    /** All that it has ever printed. */
    String log() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Jar.Running life : lives) {
            all.append(Files.readString(life.out())).append(Files.readString(life.err()));
        }
        return all.toString();
    }

    /** As "kill -9" does. */
    @Override
    public void close() {
        lives.forEach(Jar.Running::close);
    }
}
