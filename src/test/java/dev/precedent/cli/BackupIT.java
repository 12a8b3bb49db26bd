package dev.precedent.cli;

import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.simulator.Flavour;
import dev.precedent.support.Jar;
import dev.precedent.support.JiraTest;
import dev.precedent.support.RealPostgres;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, as processes beside a hub that is serving. */
class BackupIT extends JiraTest {
    @Test
    void aRestoredHubRepeatsNoWriteThatJiraAlreadyHas(@TempDir Path folder) throws Exception {
        restoreAfterLaterWrites(folder, Map.of());
    }

    @Test
    @Tag("system-packages")
    void restoreMovesADeskToPostgres(@TempDir Path folder) throws Exception {
        restoreAfterLaterWrites(folder, RealPostgres.SERVER.settings());
        assertThat(folder.resolve("restored/ledger.db")).doesNotExist();
    }

    private void restoreAfterLaterWrites(Path folder, Map<String, String> database) throws Exception {
        on(Flavour.CLOUD);
        desk.old("SUP-2", "Birch", "Yearly download breaks off");
        startWithPrecedent();
        String token = hub.token("viewer", null);
        hub.post("pause", "");
        String waiting = desk.report("Cedar", TestDesk.EXPORT_PROBLEM);
        release("2.3", "SUP-2");
        eventually(() -> assertThat(texts(hub.get("messages?state=pending").path("messages"), "mailbox"))
                .contains("notes", "tasks"));
        Jar jar = Jar.unpacked(folder);
        assertThat(jar.run("backup", "--data", data.toString(), "desk.zip").out())
                .contains("Wrote 3 tickets");

        // The backup holds a note and a task as unsent, and knows nothing of the next ticket.
        hub.send("DELETE", "pause", "");
        String later = advised("Delta");
        hub.close();
        long creations = desk.writes().stream()
                .filter(call -> call.method().equals("POST"))
                .count();

        database.forEach((name, value) -> jar.set("precedent." + name, value));
        Jar.Result restored = jar.run("restore", "--data", "restored", "desk.zip");
        assertThat(restored.out()).as(restored.err()).contains("Restored 3 tickets", "searchable");
        hub = new TestHub(folder.resolve("restored"))
                .beside(desk.jira)
                .set(database)
                .start();
        hub.send("DELETE", "pause", "");
        hub.awaitSynced(desk.jira, waiting, later);
        assertThat(desk.writes().stream().filter(call -> call.method().equals("POST")))
                .hasSize((int) creations);
        assertThat(Stream.of(waiting, later).map(desk::note)).allMatch(note -> note.contains("streaming"));
        assertThat(hub.get("callbacks").at("/callbacks/0/task").asString())
                .isEqualTo(desk.tasks().get(0).path("key").asString());
        assertThat(hub.bearing(token, "GET", "/api/v1/status", "").json().path("problems"))
                .isEmpty();
    }
}
