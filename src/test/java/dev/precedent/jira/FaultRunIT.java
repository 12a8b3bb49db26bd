package dev.precedent.jira;

import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.advice.Note;
import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.Jar;
import dev.precedent.support.Ports;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Two thousand tickets through the built jar, with edits, search lag, 429s, lost replies and "kill -9". The seed fixes
 * what the desk does and how often each fault comes; which request a fault meets depends on timing.
 */
class FaultRunIT {
    private static final int OLD = 1880;
    private static final int NEW = 120;
    private static final int CALLED_BACK = 25;
    private static final List<String> PROBLEMS = List.of(
            "Export of a large report fails with 504",
            "Password reset mail never arrives",
            "Invoice PDF is blank",
            "Calendar sync drops meetings");

    private final Random deskDice = new Random(20);
    private final Random faultDice = new Random(21);
    private final int port = Ports.free();
    private final AtomicReference<Predicate<Call>> killAfter = new AtomicReference<>(call -> false);
    private final Map<String, AtomicInteger> faults = new ConcurrentHashMap<>();
    private final List<String> made = new CopyOnWriteArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private TestDesk desk;
    private Jar jar;
    private volatile Jar.Running hub;

    @AfterEach
    void stop() {
        hub.close();
        desk.close();
    }

    @ParameterizedTest
    @EnumSource
    void theLedgerEndsEqualToJiraWithNoPublicNoteAndNoDoubledWrite(Flavour flavour, @TempDir Path folder)
            throws IOException {
        setUp(flavour, folder);
        AtomicInteger pages = new AtomicInteger();
        runUntilKilledAfter(
                call -> call.parameter("fields", "").contains("summary")
                        && !call.parameter("jql", "").contains("updated")
                        && pages.incrementAndGet() == 7,
                () -> {});
        List<String> fresh = new ArrayList<>();
        runUntilKilledAfter(
                call -> call.method().equals("POST") && call.path().endsWith("/comment"), () -> work(NEW / 2, fresh));
        String fixed = Json.write(
                IntStream.rangeClosed(1, CALLED_BACK).mapToObj(n -> "SUP-" + n).toList());
        runUntilKilledAfter(call -> call.isWrite() && call.path().endsWith("/issue"), () -> {
            work(NEW / 2, fresh);
            api("POST", "releases", "{\"version\": \"2.3\", \"fixedIssues\": " + fixed + "}");
        });
        start();
        work(0, fresh);

        // Until it is all there, for the hub's own notes and links change the issues too.
        Awaitility.await()
                .atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofSeconds(2))
                .untilAsserted(() -> {
                    JsonNode status = api("GET", "status", "");
                    List<ObjectNode> issues = desk.site.issues().stream()
                            .filter(issue -> !IssueParser.isOwnTask(issue))
                            .toList();
                    assertThat(Stream.of("tickets", "pending", "failed")
                                    .map(count -> status.path(count).asInt()))
                            .as(status.toString())
                            .containsExactly(issues.size(), 0, 0);
                    issues.forEach(this::assertInLedger);
                });
        assertThat(fresh)
                .hasSize(NEW)
                .allSatisfy(key -> assertThat(desk.notes(key))
                        .as(key)
                        .singleElement()
                        .matches(note -> !note.path("jsdPublic").booleanValue()));
        assertThat(keys)
                .allSatisfy(key ->
                        assertThat(desk.notes(key)).as("history gets no note").isEmpty());
        assertThat(desk.tasks())
                .hasSize(CALLED_BACK)
                .allMatch(task -> task.at("/fields/issuelinks").size() == 1);
        assertThat(made)
                .as("each note, task and link was made once")
                .doesNotHaveDuplicates()
                .hasSize(NEW + 2 * CALLED_BACK);
        assertThat(faults).containsKeys("429", "lost read", "lost write");
    }

    private void setUp(Flavour flavour, Path folder) {
        desk = new TestDesk(flavour);
        Instant start = Instant.now().minus(Duration.ofDays(300));
        for (int n = 1; n <= OLD; n++) {
            // Forty share each creation time, and the last few are what new tickets will read like.
            String summary = n > OLD - PROBLEMS.size()
                    ? PROBLEMS.get(OLD - n)
                    : "Question " + n + " about item " + deskDice.nextInt(500);
            keys.add(desk.old("SUP-" + n, desk.fields("customer" + n, summary), start.plus(Duration.ofHours(n / 40))));
        }
        desk.site.setSearchLag(Duration.ofMillis(600));
        desk.intercept(this::misbehave);
        jar = Jar.unpacked(folder);
        desk.jira.settings().forEach(jar::set);
        Map.of(
                        "mode",
                        "live",
                        "api.token",
                        TestHub.TOKEN,
                        "jira.projects",
                        "SUP",
                        "jira.engineering",
                        "ENG",
                        "jira.poll",
                        "500ms",
                        "jira.search-lag",
                        "3s",
                        "jira.reconcile-every",
                        "10",
                        "jira.live.writes-per-hour",
                        "5000",
                        "retry.delay",
                        "100ms")
                .forEach((setting, value) -> jar.set("precedent." + setting, value));
    }

    private Call.Reply misbehave(Call call, Supplier<Call.Reply> jira) {
        int dice = faultDice.nextInt(1000);
        if (dice < 4) {
            return fault("429", new Call.Reply(429, null, Map.of("Retry-After", "1")));
        }
        Call.Reply reply = jira.get();
        if (call.method().equals("POST") && reply.status() == 201) {
            made.add(
                    call.path() + call.body().at("/fields/labels") + call.body().path("outwardIssue"));
        }
        if (killAfter.get().test(call)) {
            hub.close();
            return Call.Reply.LOST;
        }
        return dice < (call.isWrite() ? 100 : 10)
                ? fault(call.isWrite() ? "lost write" : "lost read", Call.Reply.LOST)
                : reply;
    }

    private Call.Reply fault(String name, Call.Reply reply) {
        faults.computeIfAbsent(name, first -> new AtomicInteger()).incrementAndGet();
        return reply;
    }

    /** Files new tickets, and edits, comments on, closes, moves and deletes old ones. */
    private void work(int arrivals, List<String> fresh) {
        IntStream.range(0, arrivals)
                .forEach(n -> fresh.add(desk.report("newcomer" + n, PROBLEMS.get(deskDice.nextInt(PROBLEMS.size())))));
        for (int change = 0; change < 150; change++) {
            int position = CALLED_BACK + deskDice.nextInt(keys.size() - CALLED_BACK - PROBLEMS.size());
            String key = keys.get(position);
            switch (deskDice.nextInt(10)) {
                case 0 -> desk.site.delete(keys.remove(position));
                case 1 -> keys.set(position, desk.site.move(key, "ENG"));
                case 2 -> IntStream.range(0, 25).forEach(n -> desk.agentSays(key, "Remark " + n));
                case 3, 4 -> desk.close(key, deskDice.nextBoolean() ? "Done" : null);
                case 5, 6 -> desk.agentSays(key, "Cleared the cache; no change.");
                default ->
                    desk.site.edit(
                            key, fields -> fields.put("summary", "Reworded question " + deskDice.nextInt(100_000)));
            }
        }
    }

    private void runUntilKilledAfter(Predicate<Call> fatal, Runnable meanwhile) throws IOException {
        killAfter.set(fatal);
        start();
        meanwhile.run();
        Awaitility.await()
                .atMost(Duration.ofMinutes(3))
                .until(() -> !hub.process().isAlive());
        killAfter.set(call -> false);
    }

    private void start() throws IOException {
        hub = jar.start("serve", "--port", Integer.toString(port));
        eventually(() -> assertThat(Files.readString(hub.out()).contains("is serving")
                        || hub.process().waitFor(0, TimeUnit.SECONDS))
                .isTrue());
    }

    private void assertInLedger(JsonNode issue) {
        String key = issue.path("key").asString();
        JsonNode fields = issue.path("fields");
        JsonNode held = api("GET", "tickets/" + key, "");
        List<String> comments = texts(fields.at("/comment/comments"), "body").stream()
                .filter(body -> !Note.isNote(body))
                .toList();
        assertThat(List.of(
                        held.path("key").asString(""),
                        held.path("summary").asString(""),
                        held.path("status").asString(""),
                        texts(held.path("comments"), "body")))
                .isEqualTo(List.of(
                        key,
                        fields.path("summary").asString(),
                        fields.path("resolution").isObject() ? "done" : "open",
                        comments));
    }

    private JsonNode api(String method, String path, String body) {
        return TestHub.request(
                        "http://127.0.0.1:" + port + "/api/v1/" + path,
                        method,
                        body.getBytes(UTF_8),
                        Map.of("Authorization", "Bearer " + TestHub.TOKEN))
                .json();
    }
}
