package dev.precedent.jira;

import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.ledger.State;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Site;
import dev.precedent.support.JiraTest;
import dev.precedent.support.TestDesk;
import dev.precedent.webhook.Delivery;
import dev.precedent.webhook.Sender;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The traps in reading from Jira. */
class JiraReadingIT extends JiraTest {
    private static final Instant LONG_AGO = Instant.parse("2021-06-01T10:00:00Z");

    private void history(int count, Duration apart) {
        IntStream.rangeClosed(1, count)
                .forEach(n -> desk.old(
                        "SUP-" + n, desk.fields("Acme", "Question " + n), LONG_AGO.plus(apart.multipliedBy(n))));
        // Without the comparison with all of Jira, which would hide what paging missed.
        hub.set("embedding.enabled", "false").set("jira.reconcile-every", "100000");
    }

    private static boolean isFirstLoad(Call call) {
        return call.parameter("fields", "").contains("summary")
                && call.path().contains("/search")
                && !call.parameter("jql", "").contains("updated");
    }

    @ParameterizedTest
    @EnumSource
    void nothingIsMissedThoughTimestampsAreEqualAndPagesShift(Flavour flavour) {
        on(flavour);
        history(450, Duration.ZERO);
        AtomicInteger deleted = new AtomicInteger();
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            if (isFirstLoad(call) && deleted.get() < 60) {
                IntStream.range(0, 30).forEach(i -> site.delete("SUP-" + (450 - deleted.getAndIncrement())));
                site.edit("SUP-" + deleted.get(), fields -> fields.put("summary", "Edited on the way"));
            }
            return reply;
        });
        hub.start();
        awaitTickets(450);
        hub.awaitSynced(desk.jira, "SUP-30", "SUP-60");
        assertThat(hub.get("tickets/SUP-60").path("summary").asString()).isEqualTo("Edited on the way");
        assertThat(desk.calls)
                .as("the flavour comes from serverInfo")
                .noneMatch(call -> call.path().endsWith(flavour == Flavour.CLOUD ? "/search" : "/search/jql"));
    }

    @Test
    void dataCenterIsReadPastItsTenThousandResults() {
        on(Flavour.DATA_CENTER);
        history(10_300, Duration.ofSeconds(20));
        hub.start();
        awaitTickets(10_300);
    }

    @ParameterizedTest
    @EnumSource
    void theFirstLoadGoesNewestFirstShowsAnEtaAdvisesMeanwhileAndResumes(Flavour flavour) {
        on(flavour);
        history(350, Duration.ofHours(1));
        desk.old("SUP-350", desk.fields("Acme", TestDesk.EXPORT_PROBLEM), LONG_AGO.plus(Duration.ofHours(350)));
        desk.old("SUP-1", desk.fields("Acme", "Invoice PDF is blank"), LONG_AGO);
        AtomicInteger pages = new AtomicInteger();
        desk.intercept((call, next) ->
                isFirstLoad(call) && pages.incrementAndGet() > 1 ? Call.Reply.error(503, "Down") : next.get());
        hub.start();
        awaitTickets(100);
        assertThat(hub.send("GET", "tickets/SUP-251", "").status()).isEqualTo(200);
        JsonNode load = hub.status().path("firstLoad");
        assertThat(List.of(load.path("read").asInt(), load.path("total").asInt()))
                .containsExactly(100, 350);
        assertThat(Instant.parse(load.path("eta").asString())).isAfter(LONG_AGO);
        String known = desk.report("Birch", TestDesk.EXPORT_PROBLEM);
        String notYetKnown = desk.report("Birch", "Invoice PDF is blank");
        eventually(() -> assertThat(desk.note(known)).contains("SUP-350"));

        hub.close();
        desk.calls.clear();
        desk.intercept((call, next) -> next.get());
        hub.start();
        awaitTickets(352);
        hub.settle();
        assertThat(desk.calls)
                .filteredOn(JiraReadingIT::isFirstLoad)
                .hasSize(3)
                .allMatch(call -> call.parameter("jql", "").contains("created <="));
        assertThat(desk.note(notYetKnown))
                .as("a second look, once history is in")
                .contains("SUP-1 ");
        assertThat(hub.status().path("firstLoad").isNull()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void anUpdateThatSearchShowsLateIsNotMissed(Flavour flavour) {
        on(flavour);
        history(2, Duration.ZERO);
        hub.start().awaitSynced(desk.jira, "SUP-1", "SUP-2");
        site.setSearchLag(Duration.ofSeconds(2));
        site.edit("SUP-1", fields -> fields.put("summary", "Earlier, but shown later"));
        site.setSearchLag(Duration.ZERO);
        site.edit("SUP-2", fields -> fields.put("summary", "Later"));
        hub.awaitSynced(desk.jira, "SUP-2", "SUP-1");

        String sameTime = site.issue("SUP-2").at("/fields/updated").asString();
        site.edit(
                "SUP-2",
                fields -> fields.put("summary", "Twice in a millisecond").put("updated", sameTime));
        eventually(() ->
                assertThat(hub.get("tickets/SUP-2").path("summary").asString()).isEqualTo("Twice in a millisecond"));
    }

    @ParameterizedTest
    @EnumSource
    void everyCommentIsFetchedWithWhoCanSeeIt(Flavour flavour) {
        on(flavour);
        history(1, Duration.ZERO);
        IntStream.range(0, 130)
                .forEach(n -> site.comment("SUP-1", site.user("agent", "Agent"), "Comment " + n, n % 2 == 0, null));
        site.comment(
                "SUP-1",
                site.user("hr", "HR"),
                "Salaries",
                false,
                Json.object().put("type", "role").put("value", "HR"));
        hub.start().awaitSynced(desk.jira, "SUP-1");

        JsonNode comments = hub.get("tickets/SUP-1").path("comments");
        assertThat(texts(comments, "body")).hasSize(130).endsWith("Comment 129");
        assertThat(texts(comments, "visibility")).endsWith("internal", "public");
    }

    @ParameterizedTest
    @CsvSource({"CLOUD, true", "DATA_CENTER, false"})
    void aDeadTokenMovesNoCursorDeletesNothingAndIsReported(Flavour flavour, boolean withHeader) {
        on(flavour);
        history(3, Duration.ZERO);
        hub.set("jira.reconcile-every", "1").start().awaitSynced(desk.jira, "SUP-1", "SUP-2", "SUP-3");
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            return withHeader ? reply : new Call.Reply(reply.status(), reply.body(), Map.of());
        });
        desk.jira.setTokenAlive(false);
        awaitProblem("rejects the credentials", "PRECEDENT_JIRA_TOKEN");
        Optional<JsonNode> cursor = hub.part(State.class).get("jira.cursor", JsonNode.class);
        site.edit("SUP-1", fields -> fields.put("summary", "While the token was dead"));
        hub.part(JiraWebhooks.class)
                .receive(
                        new Delivery(
                                Sender.JIRA,
                                "",
                                new String(JiraWebhooksIT.event("jira:issue_deleted", site.issue("SUP-2")), UTF_8),
                                Instant.now()),
                        "");
        awaitCalls(10, call -> true);
        assertThat(hub.part(State.class).get("jira.cursor", JsonNode.class)).isEqualTo(cursor);
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(3);

        desk.jira.setTokenAlive(true);
        hub.awaitSynced(desk.jira, "SUP-1");
        eventually(() -> assertThat(hub.problems()).doesNotContain("credentials"));
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(3);
    }

    @Test
    void aLockedAccountAMissingProjectAndAnEndlessTokenChainAreEachNamed() {
        on(Flavour.CLOUD);
        history(1, Duration.ZERO);
        // ALL is a reserved word of JQL.
        site.addProject("ALL", false);
        hub.set("jira.engineering", "ALL,TYPO").start().awaitSynced(desk.jira, "SUP-1");
        awaitProblem("does not show the project TYPO");

        desk.intercept(
                (call, next) -> new Call.Reply(403, null, Map.of("X-Seraph-LoginReason", "AUTHENTICATION_DENIED")));
        awaitProblem("CAPTCHA");

        desk.intercept((call, next) -> {
            if (!call.path().contains("/search")) {
                return next.get();
            }
            ObjectNode page =
                    Json.object().put("nextPageToken", UUID.randomUUID().toString());
            page.putArray("issues");
            return Call.Reply.of(200, page);
        });
        awaitProblem("pages with nothing new");
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 503})
    void aPauseIsObeyedAndAnOutageIsCaughtUpWithNothingGivenUp(int status) {
        on(Flavour.CLOUD);
        startWithPrecedent();
        hub.send("POST", "pause", "");
        String waiting = desk.report("Birch", TestDesk.EXPORT_PROBLEM);
        eventually(
                () -> assertThat(hub.get("messages?state=pending").toString()).contains("\"notes\""));

        List<Instant> refused = new CopyOnWriteArrayList<>();
        desk.intercept((call, next) -> {
            refused.add(Instant.now());
            return new Call.Reply(status, null, status == 429 ? Map.of("Retry-After", "1") : Map.of());
        });
        hub.send("DELETE", "pause", "");
        String during = desk.report("Cedar", TestDesk.EXPORT_PROBLEM);
        awaitCalls(status == 429 ? 7 : 25, call -> true);
        awaitProblem(status == 429 ? "slow down" : "Jira is down");
        if (status == 429) {
            // Four routes can each have one request under way when the pause begins.
            assertThat(Duration.between(refused.get(0), refused.get(5))).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        }

        desk.intercept((call, next) -> next.get());
        hub.awaitSynced(desk.jira, during);
        assertThat(List.of(desk.note(waiting), desk.note(during))).allMatch(note -> note.contains("SUP-1"));
        assertThat(hub.status().path("failed").asInt()).isZero();
    }

    @Test
    void oneUnreadableIssueIsKeptWithItsCauseWhileTheRestSync() {
        on(Flavour.CLOUD);
        history(3, Duration.ZERO);
        site.edit("SUP-2", fields -> Site.comments(fields).addObject().put("created", "the other day"));
        hub.start();
        awaitTickets(2);
        awaitProblem("jira-issues failed", "SUP-2: created: \"the other day\"");
    }

    @ParameterizedTest
    @EnumSource
    void excludedProjectsAndIssuesAreNotReadAndLeaveTheLedger(Flavour flavour) {
        on(flavour);
        history(3, Duration.ZERO);
        desk.old("ENG-1", "staff", "Internal");
        site.edit("SUP-2", fields -> fields.putArray("labels").add("hr"));
        hub.set("jira.projects", "").set("jira.engineering", "").start();
        awaitTickets(4);

        hub.set("jira.exclude-projects", "ENG")
                .set("jira.exclude", "labels = \"hr\" ORDER BY created")
                .start();
        awaitTickets(2);
        site.edit("SUP-3", fields -> fields.putArray("labels").add("hr"));
        awaitTickets(1);
        assertThat(hub.recall("Question")).as("an issue with no label stays").containsExactly("SUP-1");

        site.edit("SUP-2", fields -> fields.remove("labels"));
        awaitTickets(2);
    }
}
