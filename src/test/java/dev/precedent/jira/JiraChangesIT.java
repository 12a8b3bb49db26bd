package dev.precedent.jira;

import static dev.precedent.support.TestDesk.EXPORT_PROBLEM;
import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.ledger.State;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Printout;
import dev.precedent.simulator.Site;
import dev.precedent.support.JiraTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A change in Jira reaches everything that was derived from the ticket. No webhook is sent here. */
class JiraChangesIT extends JiraTest {
    private String advised;

    /** SUP-1 is quoted in a new ticket's note, and in the task that calls its customer back about ENG-1. */
    @BeforeEach
    void derive() {
        on(Flavour.CLOUD);
        site.addProject("HELP", true);
        site.addProject("HR", true);
        desk.old("ENG-1", "staff", "Worker buffers whole files in memory");
        desk.close("ENG-1", "Fixed");
        desk.duplicate(desk.solvedExport("SUP-1", "Acme"), "ENG-1");
        hub.set("jira.projects", "SUP,HELP")
                .set("jira.reconcile-every", "2")
                .start()
                .awaitSynced(desk.jira, "SUP-1", "ENG-1");
        release("2.3", "ENG-1");
        hub.settle();
        advised = advised("Birch");
        assertThat(List.of(desk.note(advised), task())).allMatch(text -> text.contains(EXPORT_PROBLEM));
    }

    private String task() {
        return Printout.shown(desk.tasks().get(0).at("/fields/description"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"deleted", "given a security level", "moved to a project that is not read"})
    void aTicketThatIsGoneLeavesRecallNotesTasksAndTheOutbox(String how) {
        switch (how) {
            case "deleted" -> site.delete("SUP-1");
            case "given a security level" ->
                site.edit("SUP-1", fields -> fields.putObject("security").put("name", "HR"));
            default -> site.move("SUP-1", "HR");
        }
        eventually(() -> assertThat(desk.notes(advised)).isEmpty());
        hub.settle();

        assertThat(hub.recall(EXPORT_PROBLEM)).doesNotContain("SUP-1");
        assertThat(task()).startsWith("Withdrawn").doesNotContain(EXPORT_PROBLEM);
        assertThat(texts(hub.get("callbacks").path("callbacks"), "state")).containsExactly("withdrawn");
        assertThat(hub.get("messages?state=sent").toString()).doesNotContain("streaming", EXPORT_PROBLEM);
        assertThat(hub.send("GET", "tickets/SUP-1", "").json().toString()).doesNotContain("streaming", EXPORT_PROBLEM);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ENG", "HR"})
    void aNoteIsTakenBackWhenItsTicketLeavesSupportAndOtherNotesGoOn(String project) {
        String moved = site.move(advised, project);
        eventually(() -> assertThat(desk.notes(moved)).isEmpty());
        assertThat(desk.note(advised("Cedar"))).contains("SUP-1");
        assertThat(hub.problems()).isEmpty();
    }

    @Test
    void editsAndMovesAreShownButAMereCommentCausesNoWrite() {
        int writes = desk.writes().size();
        desk.agentSays("SUP-1", "For the record, the customer was very pleasant.");
        hub.awaitSynced(desk.jira, "SUP-1");
        assertThat(desk.writes()).hasSize(writes);

        site.edit("SUP-1", fields -> {
            fields.put("summary", "Export of a big report gives 504 Gateway Timeout");
            ((ObjectNode) Site.comments(fields).get(0))
                    .putObject("visibility")
                    .put("type", "role")
                    .put("value", "HR");
        });
        String moved = site.move("SUP-1", "HELP");
        hub.awaitSynced(desk.jira, moved);

        assertThat(List.of(desk.note(advised), task()))
                .allSatisfy(
                        text -> assertThat(text).contains(moved, "a big report").doesNotContain("SUP-1", "Restarted"));
        assertThat(hub.get("tickets/SUP-1").path("key").asString()).isEqualTo(moved);
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(3);
    }

    @Test
    void aReopenedFixWithdrawsItsCallbacksAndIsNoLongerCalledFixed() {
        assertThat(desk.note(advised)).contains("ENG-1, fixed in 2.3");
        site.edit("ENG-1", fields -> Site.setStatus(fields, null));
        hub.awaitSynced(desk.jira, "ENG-1");

        assertThat(desk.note(advised)).contains("ENG-1, reopened");
        assertThat(desk.tasks().get(0).at("/fields/summary").asString()).startsWith("Withdrawn");
    }

    @Test
    void aLaggingSearchCannotBringBackADeletedTicketButJiraShowingItAgainDoes() {
        ObjectNode issue = site.issue("SUP-1");
        site.delete("SUP-1");
        awaitTickets(2);
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            if (call.parameter("jql", "").contains("updated >=")) {
                ((ArrayNode) reply.body().path("issues")).add(issue.deepCopy());
            }
            return reply;
        });
        awaitPolls(4);
        hub.settle();
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(2);

        site.load(issue);
        awaitTickets(3);
    }

    @Test
    void anIssueThatVanishesFromSearchOrAProjectThatIsHiddenIsNotTakenForDeletedAtOnce() {
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            if (call.path().contains("/search")) {
                ((ArrayNode) reply.body().path("issues")).removeAll();
            }
            return reply;
        });
        awaitCalls(6, call -> call.path().matches(".*/issue/\\d+"));
        site.removeProject("ENG");
        awaitProblem("does not show the project ENG");
        hub.settle();
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(3);

        eventually(() -> assertThat(hub.part(State.class).get("jira.missing-project.ENG", Instant.class))
                .isPresent());
        hub.part(State.class).put("jira.missing-project.ENG", Instant.now().minus(Duration.ofHours(25)));
        awaitTickets(2);
    }
}
