package dev.precedent;

import static dev.precedent.support.TestDesk.EXPORT_PROBLEM;
import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** When the hub may write to Jira, and what becomes of a write that fails. */
class ModesIT extends JiraTest {
    @BeforeEach
    void history() {
        on(Flavour.CLOUD);
        desk.solvedExport("SUP-1", "Acme");
    }

    @Test
    void shadowRecordsWhatItWouldWriteAndGoingLiveSendsNoneOfIt() {
        hub.set("mode", "shadow").start().awaitSynced(desk.jira, "SUP-1");
        String inShadow = desk.report("Birch", EXPORT_PROBLEM);
        hub.awaitSynced(desk.jira, inShadow);
        hub.post("releases", "{'version': '2.3', 'fixedIssues': ['SUP-1']}");
        hub.settle();
        assertThat(texts(hub.get("messages?state=shadow").path("messages"), "mailbox"))
                .containsExactlyInAnyOrder("tasks", "notes");
        assertThat(hub.get("tickets/" + inShadow).path("note").asString()).contains("Switched the export to streaming");

        hub.set("mode", "live").start();
        desk.site.edit(inShadow, fields -> fields.put("summary", EXPORT_PROBLEM + " again"));
        hub.post("releases", "{'version': '2.3', 'fixedIssues': ['SUP-1']}");
        hub.awaitSynced(desk.jira, inShadow);
        assertThat(desk.writes()).isEmpty();

        String callback = hub.get("callbacks")
                .path("callbacks")
                .valueStream()
                .filter(found -> found.path("state").asString().equals("open"))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asString();
        hub.post("callbacks/" + callback + "/approve", "");
        hub.post("callbacks/" + callback + "/approve", "");
        hub.settle();
        assertThat(desk.tasks()).as("a person can send what shadow mode opened").hasSize(1);
    }

    @Test
    void theOldBacklogGetsNoNoteEvenWhenEditedButATicketFiledDuringARestartDoes() {
        desk.old("SUP-2", "Birch", EXPORT_PROBLEM);
        hub.start().awaitSynced(desk.jira, "SUP-1", "SUP-2");
        hub.close();
        desk.site.edit("SUP-2", fields -> fields.put("description", "It still happens."));
        String whileDown = desk.report("Cedar", EXPORT_PROBLEM);
        String engineering = desk.site.create("ENG", desk.fields("staff", EXPORT_PROBLEM));
        hub.start().awaitSynced(desk.jira, "SUP-2", whileDown, engineering);

        assertThat(desk.note(whileDown)).contains("SUP-1");
        assertThat(desk.writes()).hasSize(1);
    }

    @Test
    void aFailingWriteIsRetriedThenKeptWithItsCauseAndCanBeReplayed() {
        desk.intercept(
                (call, next) -> call.isWrite() ? Call.Reply.error(400, "The comment field is locked") : next.get());
        hub.start().awaitSynced(desk.jira, "SUP-1");
        String ticket = desk.report("Birch", EXPORT_PROBLEM);
        hub.awaitSynced(desk.jira, ticket);

        assertThat(desk.writes()).hasSize(4);
        assertThat(hub.status().path("failed").asInt()).isEqualTo(1);
        assertThat(hub.problems()).contains("1 message in notes failed", "The comment field is locked");

        desk.intercept((call, next) -> next.get());
        hub.post("messages/" + hub.get("messages").at("/messages/0/id").asLong() + "/replay", "");
        hub.settle();
        assertThat(desk.note(ticket)).contains("SUP-1");
        assertThat(hub.problems()).isEmpty();
    }

    @Test
    void aWriteThatWasWaitingWhenTheHubWentToShadowIsNeverSent() {
        desk.intercept(
                (call, next) -> call.isWrite() ? new Call.Reply(429, null, Map.of("Retry-After", "1")) : next.get());
        hub.start().awaitSynced(desk.jira, "SUP-1");
        String ticket = desk.report("Birch", EXPORT_PROBLEM);
        eventually(() -> assertThat(desk.writes()).isNotEmpty());

        hub.set("mode", "shadow").start();
        desk.intercept((call, next) -> next.get());
        hub.set("mode", "live").start().settle();
        assertThat(desk.notes(ticket)).isEmpty();
    }
}
