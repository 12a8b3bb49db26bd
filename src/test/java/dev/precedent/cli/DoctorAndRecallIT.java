package dev.precedent.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.advice.Note;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.Jar;
import dev.precedent.support.JiraTest;
import dev.precedent.support.Ports;
import dev.precedent.support.TestDesk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

class DoctorAndRecallIT extends JiraTest {
    @TempDir
    Path folder;

    private Jar jar() {
        Jar jar = Jar.unpacked(folder).set("precedent.jira.projects", "SUP");
        desk.jira.settings().forEach(jar::set);
        return jar;
    }

    @Test
    void bothRunBesideTheHubAndWriteNothing() throws Exception {
        on(Flavour.DATA_CENTER);
        hub.set("mode", "shadow").set("jira.poll", "1h");
        startWithPrecedent();
        String notYetSynced = desk.report("Birch", TestDesk.EXPORT_PROBLEM);

        Jar.Result doctor = jar().run("doctor", "--data", data.toString());
        assertThat(doctor.exit()).as(doctor.out() + doctor.err()).isZero();
        assertThat(doctor.out())
                .doesNotContain("FAIL", "WARN", "INFO")
                .containsSubsequence(
                        "Credentials",
                        "Data Center",
                        "Project SUP",
                        "Permissions in SUP",
                        "Internal comments",
                        "Organizations",
                        "Callback tasks",
                        "Ledger: intact, with 1 ticket",
                        "Index: up to date",
                        "Embedding model",
                        "No check failed");

        Jar.Result recall = jar().run("recall", "--data", data.toString(), notYetSynced.toLowerCase(Locale.ROOT));
        assertThat(recall.out()).startsWith(Note.MARK).contains("Worked (1 of 1): Switched the export to streaming.");
        assertThat(desk.writes()).isEmpty();
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(1);
    }

    @Test
    void eachFailureSaysWhatToChange() throws Exception {
        on(Flavour.CLOUD);
        desk.intercept((call, next) -> {
            Call.Reply reply = next.get();
            if (call.path().endsWith("mypermissions")) {
                Stream.of("SERVICEDESK_AGENT", "DELETE_OWN_COMMENTS")
                        .forEach(name -> ((ObjectNode) reply.body().path("permissions"))
                                .putObject(name)
                                .put("havePermission", false));
            }
            return reply;
        });
        Jar.Result doctor = jar().set("precedent.jira.projects", "SUP,ENG")
                .set("precedent.jira.engineering", "TYPO")
                .set("precedent.jira.tasks.type", "Call")
                .set("precedent.jira.exclude", "lables = hr")
                .set("precedent.jira.live.filter", "summary ~ \"open")
                .set("precedent.elasticsearch.url", "http://127.0.0.1:" + Ports.free())
                .set("precedent.llm.url", "http://127.0.0.1:" + Ports.free() + "/v1")
                .set("precedent.llm.model", "m")
                .run("doctor");

        assertThat(doctor.exit()).isEqualTo(1);
        assertThat(doctor.out()
                        .lines()
                        .filter(line -> line.startsWith("FAIL") || line.startsWith("WARN"))
                        .collect(joining("\n")))
                .containsSubsequence(
                        "DELETE_OWN_COMMENTS in SUP",
                        "Service Desk Team",
                        "PRECEDENT_JIRA_NOTES_ROLE",
                        "PRECEDENT_JIRA_ENGINEERING",
                        "PRECEDENT_JIRA_TASKS_TYPE",
                        "PRECEDENT_JIRA_EXCLUDE",
                        "PRECEDENT_JIRA_LIVE_FILTER",
                        "PRECEDENT_ELASTICSEARCH_URL",
                        "PRECEDENT_LLM_URL");
        assertThat(desk.writes()).isEmpty();
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aDeadTokenAndADamagedLedgerAreBothReported() throws Exception {
        on(Flavour.CLOUD);
        desk.jira.setTokenAlive(false);
        Files.writeString(data.resolve("ledger.db"), "This is no database. ".repeat(100));
        Jar.Result doctor = jar().run("doctor", "--data", data.toString());
        assertThat(doctor.exit()).isEqualTo(1);
        assertThat(doctor.out())
                .contains("FAIL  Ledger", "FAIL  Credentials", "PRECEDENT_JIRA_TOKEN", "2 checks failed")
                .doesNotContain("intact");
    }
}
