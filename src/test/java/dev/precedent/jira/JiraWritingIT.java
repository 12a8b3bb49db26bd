package dev.precedent.jira;

import static dev.precedent.support.TestDesk.EXPORT_PROBLEM;
import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Site;
import dev.precedent.support.JiraTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The traps in writing to Jira. */
class JiraWritingIT extends JiraTest {
    private static boolean createsTask(Call call) {
        return call.isWrite() && call.path().endsWith("/issue");
    }

    @ParameterizedTest
    @EnumSource
    void aNoteIsInternalWithOrWithoutARequestTypeAndStaysSoWhenEditedInPlace(Flavour flavour) {
        on(flavour);
        desk.old("SUP-2", "Cedar", "Invoice PDF is blank");
        startWithPrecedent();
        ObjectNode fields = desk.fields("Birch", EXPORT_PROBLEM);
        fields.remove(Site.REQUEST_TYPE);
        for (String key : List.of(desk.report("Birch", EXPORT_PROBLEM), site.create("SUP", fields))) {
            hub.awaitSynced(desk.jira, key);
            JsonNode id = desk.notes(key).get(0).path("id");
            assertThat(desk.note(key).lines().count()).isLessThanOrEqualTo(10);

            site.edit(key, edited -> edited.put("summary", "The invoice PDF is blank"));
            hub.awaitSynced(desk.jira, key);
            assertThat(desk.note(key)).contains("SUP-2").doesNotContain("streaming");
            assertThat(desk.notes(key))
                    .allMatch(note -> note.path("id").equals(id)
                            && !note.path("jsdPublic").booleanValue());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aNoteThatJiraMadePublicIsDeletedAndNoMoreAreWrittenUntilTheAlarmIsCleared(Flavour flavour) {
        on(flavour);
        startWithPrecedent();
        // As Jira may for an account that is no agent; the reply is lost as well, so only a later look can tell.
        desk.intercept((call, next) -> {
            if (!call.path().contains("servicedeskapi")) {
                return next.get();
            }
            ((ObjectNode) call.body()).put("public", true);
            return next.get().status() == 201 ? Call.Reply.LOST : Call.Reply.error(500, "Unexpected");
        });
        String first = advised("Birch");
        assertThat(desk.notes(first)).isEmpty();
        assertThat(hub.problems()).contains("ALARM", first, "was deleted");

        desk.intercept((call, next) -> next.get());
        hub.start();
        String second = desk.report("Cedar", EXPORT_PROBLEM);
        eventually(() ->
                assertThat(hub.get("tickets/" + second).path("note").isString()).isTrue());
        awaitPolls(3);
        assertThat(desk.notes(second)).isEmpty();
        assertThat(hub.problems()).contains("ALARM");

        hub.send("DELETE", "alarm", "");
        hub.settle();
        assertThat(desk.note(second)).contains("SUP-1");
    }

    @Test
    void outsideAServiceDeskNotesAndTasksNeedARestrictionOrAnOptIn() {
        on(Flavour.DATA_CENTER);
        site.addProject("SUP", false);
        startWithPrecedent();
        String key = advised("Birch");
        release("2.3", "SUP-1");
        hub.settle();
        assertThat(desk.writes()).isEmpty();
        assertThat(hub.problems()).contains("PRECEDENT_JIRA_NOTES_ROLE", "PRECEDENT_JIRA_TASKS_SECURITY");

        hub.set("jira.notes.role", "Developers")
                .set("jira.tasks.security", "agents only")
                .start();
        texts(hub.get("messages").path("messages"), "id").forEach(id -> hub.post("messages/" + id + "/replay", ""));
        hub.settle();
        assertThat(desk.notes(key).get(0).at("/visibility/value").asString()).isEqualTo("Developers");
        assertThat(desk.tasks())
                .singleElement()
                .matches(task -> task.at("/fields/security/id").asString().equals("10100"));

        hub.set("jira.notes.role", "")
                .set("jira.notes.unrestricted", "true")
                .set("jira.tasks.security", "")
                .set("jira.tasks.unrestricted", "true")
                .start();
        String open = advised("Cedar");
        release("2.4", open);
        hub.settle();
        assertThat(desk.notes(open)).singleElement().matches(note -> !note.has("visibility"));
        assertThat(desk.tasks()).hasSize(2);
    }

    @Test
    void aTaskHasNoWayIntoThePortalAndIsDeletedIfJiraGivesItOne() {
        on(Flavour.CLOUD);
        desk.old("SUP-2", "Birch", "Invoice PDF is blank");
        hub.set("jira.tasks.assignee", "lead").set("jira.tasks.fields", "{\"priority\": {\"name\": \"High\"}}");
        startWithPrecedent();
        release("2.3", "SUP-1");
        hub.settle();
        JsonNode fields = desk.tasks().get(0).path("fields");
        assertThat(fields.propertyNames()).doesNotContain(Site.ORGANIZATIONS, Site.REQUEST_TYPE, Site.PARTICIPANTS);
        assertThat(Stream.of("/reporter/accountId", "/assignee/accountId", "/priority/name")
                        .map(at -> fields.at(at).asString()))
                .containsExactly(Site.HUB, "lead", "High");
        assertThat(desk.writes())
                .filteredOn(call -> call.path().endsWith("issueLink"))
                .singleElement()
                .matches(link -> !link.body().has("comment"));

        // An automation rule shares each new issue with an organization.
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            if (createsTask(call)) {
                site.edit(
                        reply.body().path("key").asString(),
                        task -> task.putArray(Site.ORGANIZATIONS).addObject().put("id", "Birch"));
            }
            return reply;
        });
        release("2.4", "SUP-2");
        hub.settle();
        assertThat(desk.tasks()).hasSize(1);
        assertThat(hub.problems()).contains("ALARM", "a customer may see it", "It was deleted");
    }

    @Test
    void aTaskThatTheCreateScreenWouldRefuseSaysWhatToSetAndIsNotSent() {
        on(Flavour.CLOUD);
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            if (call.path().endsWith("issuetypes/10002")) {
                ((ArrayNode) reply.body().path("fields"))
                        .addObject()
                        .put("fieldId", "customfield_7")
                        .put("name", "Team")
                        .put("required", true);
            }
            return reply;
        });
        desk.solvedExport("SUP-1", "Acme");
        Map<List<String>, String> causes = Map.of(
                List.of("Task", "{}"), "requires customfield_7 (Team)",
                List.of("Call", "{}"), "set PRECEDENT_JIRA_TASKS_TYPE to one of [Support request, Task]",
                List.of("Task", "{\"environment\": \"x\"}"), "need environment on the create screen",
                List.of("Task", "{\"" + Site.ORGANIZATIONS + "\": [1]}"), "could show tasks to customers");
        causes.forEach((settings, cause) -> {
            hub.set("jira.tasks.type", settings.get(0))
                    .set("jira.tasks.fields", settings.get(1))
                    .start()
                    .awaitSynced(desk.jira, "SUP-1");
            release("2.3", "SUP-1");
            texts(hub.get("messages").path("messages"), "id").forEach(id -> hub.post("messages/" + id + "/replay", ""));
            hub.settle();
            assertThat(hub.problems()).contains(cause);
        });
        assertThat(desk.writes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"CLOUD, true", "DATA_CENTER, true", "CLOUD, false"})
    void aWriteWhoseReplyWasLostIsMadeOnceWhetherOrNotItHadWorked(Flavour flavour, boolean worked) {
        on(flavour);
        hub.set("jira.search-lag", "2s");
        startWithPrecedent();
        site.setSearchLag(Duration.ofMillis(700));
        Set<String> lost = ConcurrentHashMap.newKeySet();
        desk.intercept((call, next) -> {
            if (!call.isWrite() || !lost.add(call.path())) {
                return next.get();
            }
            return worked && next.get().status() == 201 ? Call.Reply.LOST : Call.Reply.error(504, "Gateway Timeout");
        });
        String key = advised("Birch");
        release("2.3", "SUP-1");
        hub.settle();

        assertThat(desk.notes(key)).hasSize(1);
        assertThat(desk.tasks())
                .singleElement()
                .matches(task -> task.at("/fields/issuelinks").size() == 1);
        assertThat(desk.writes())
                .as("a note, its edit for the release, a task and its link")
                .hasSize(worked ? 4 : 8);
        assertThat(hub.problems()).isEmpty();
    }

    @Test
    void textFromATicketStaysTextAndFitsJirasLimits() {
        on(Flavour.CLOUD);
        String hostile = EXPORT_PROBLEM + " [~admin] !x.png! {code} *now*";
        ObjectNode fields =
                desk.fields("A\n" + "long name ".repeat(60), hostile).put("description", "\\[~admin\\] ".repeat(9000));
        desk.old("SUP-1", fields, Instant.now().minusSeconds(9000));
        hub.start().awaitSynced(desk.jira, "SUP-1");
        String key = advised("Birch");
        release("2.3 [~boss]", "SUP-1");
        hub.settle();

        assertThat(desk.note(key)).contains(hostile);
        assertThat(List.of(
                        desk.notes(key).get(0).path("body").asString(),
                        desk.tasks().get(0).at("/fields/description").asString()))
                .allSatisfy(wiki -> assertThat(wiki)
                        .doesNotContain("[~", "!x.png")
                        .doesNotContainPattern("(?<!\\\\)\\{code|(?<!\\\\)\\*now"));
    }

    @Test
    void anAccountThatIsNoAgentWritesNoNoteAtAll() {
        on(Flavour.CLOUD);
        desk.intercept((call, next) -> call.path().endsWith("mypermissions")
                ? Call.Reply.of(
                        200,
                        Json.MAPPER.readTree("{\"permissions\": {\"SERVICEDESK_AGENT\": {\"havePermission\": false}}}"))
                : next.get());
        startWithPrecedent();
        advised("Birch");
        assertThat(desk.writes()).isEmpty();
        assertThat(hub.problems()).contains("Service Desk Team");
    }

    @Test
    void aPublicNoteThatCannotBeDeletedLosesItsText() {
        on(Flavour.CLOUD);
        desk.intercept((call, next) -> {
            if (call.path().contains("servicedeskapi")) {
                ((ObjectNode) call.body()).put("public", true);
            }
            return call.method().equals("DELETE") ? Call.Reply.error(403, "No permission") : next.get();
        });
        startWithPrecedent();
        assertThat(desk.note(advised("Birch"))).isEqualTo("(removed)");
        assertThat(hub.problems()).contains("ALARM", "delete it by hand");
    }

    @Test
    void theLimitsOnOneIssueCostNoLinkAndNoOtherNote() {
        on(Flavour.CLOUD);
        startWithPrecedent();
        ObjectNode crowded = desk.fields("Birch", EXPORT_PROBLEM);
        IntStream.range(0, 5000)
                .forEach(n ->
                        Site.comments(crowded).addObject().put("id", "c" + n).put("body", "+1"));
        hub.awaitSynced(desk.jira, site.create("SUP", crowded));
        assertThat(hub.problems()).contains("413");
        assertThat(desk.note(advised("Cedar"))).contains("SUP-1");

        String[] many = IntStream.range(100, 130)
                .mapToObj(n -> desk.report("Delta", "Matter " + n))
                .toArray(String[]::new);
        hub.awaitSynced(desk.jira, many);
        release("2.3", String.join("', '", many));
        hub.settle();
        assertThat(desk.tasks())
                .singleElement()
                .matches(task -> task.at("/fields/issuelinks").size() == 30);
    }

    @Test
    void automatedMailGetsNoNoteAndIsNoPrecedent() {
        on(Flavour.CLOUD);
        startWithPrecedent();
        String away = desk.report("Birch", "Automatic reply: " + EXPORT_PROBLEM);
        hub.awaitSynced(desk.jira, away);
        assertThat(desk.writes()).isEmpty();
        assertThat(hub.recall(EXPORT_PROBLEM)).containsExactly("SUP-1");
    }

    @ParameterizedTest
    @EnumSource
    void outsideTheLiveFilterWritesAreOnlyRecorded(Flavour flavour) {
        on(flavour);
        hub.set("jira.live.filter", "labels = pilot");
        startWithPrecedent();
        String outside = advised("Birch");
        ObjectNode fields = desk.fields("Cedar", EXPORT_PROBLEM);
        fields.putArray("labels").add("pilot");
        String inside = site.create("SUP", fields);
        hub.awaitSynced(desk.jira, inside);
        hub.post("releases", "{'version': '2.3', 'fixedIssues': ['%s', '%s']}".formatted(inside, outside));
        hub.settle();

        assertThat(desk.notes(inside)).hasSize(1);
        assertThat(desk.notes(outside)).isEmpty();
        assertThat(desk.tasks())
                .singleElement()
                .matches(task -> task.at("/fields/summary").asString().contains("Cedar"));
        assertThat(texts(hub.get("messages?state=shadow").path("messages"), "mailbox"))
                .containsExactly("tasks", "notes");
    }

    @Test
    void theCapAndThePauseHoldWritesAcrossARestartAndLoseNone() {
        on(Flavour.CLOUD);
        hub.set("jira.live.writes-per-hour", "2");
        startWithPrecedent();
        List<String> keys = Stream.of("A", "B", "C", "D")
                .map(customer -> desk.report(customer, EXPORT_PROBLEM))
                .toList();
        awaitProblem("cap of 2 writes an hour");
        hub.start();
        awaitProblem("cap of 2 writes an hour");
        assertThat(hub.send("POST", "pause", "").status()).isEqualTo(204);

        hub.set("jira.live.writes-per-hour", "50").start();
        awaitPolls(3);
        assertThat(hub.status().path("paused").booleanValue()).isTrue();
        assertThat(desk.writes()).hasSize(2);

        hub.send("DELETE", "pause", "");
        hub.settle();
        assertThat(keys).allSatisfy(key -> assertThat(desk.notes(key)).hasSize(1));
        assertThat(hub.problems()).isEmpty();
    }
}
