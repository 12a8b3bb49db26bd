package dev.precedent.advice;

import static dev.precedent.support.TestDesk.EXPORT_PROBLEM;
import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Outcomes, commands, reopenings and corrections, beside Jira. */
class LearningIT extends JiraTest {
    private static final String STREAMING = "Switched the export to streaming.";

    @BeforeEach
    void setUp() {
        on(Flavour.CLOUD);
    }

    @Test
    void anAgentsCommandChangesTheNextAdviceAndACustomersDoesNot() {
        startWithPrecedent();
        String key = advised("Birch");
        assertThat(desk.note(key))
                .contains("1. Worked (1 of 1): " + STREAMING, "2. Did not work", "/precedent worked N");

        site.comment(key, site.issue(key).at("/fields/reporter"), "/precedent worked 2", false, null);
        site.comment(key, site.user("agent", "Agent"), "/precedent worked 2", false, null);
        desk.agentSays(key, "{quote}/precedent worked 2{quote}");
        hub.awaitSynced(desk.jira, key);
        assertThat(hub.get("tickets/" + key).path("experiences")).isEmpty();

        desk.agentSays(key, "/precedent worked 7");
        hub.awaitSynced(desk.jira, key);
        assertThat(desk.note(key)).contains("Not recorded: \"worked 7\"; the note has no action 7.");

        desk.agentSays(key, "/precedent failed 1 still times out");
        hub.awaitSynced(desk.jira, key);
        assertThat(desk.note(key))
                .contains(
                        "1. Already tried, and failed for this customer: " + STREAMING,
                        "2. Did not work",
                        "Recorded: \"failed 1 still times out\"")
                .doesNotContain("Worked (");
        assertThat(hub.get("tickets/" + key).at("/experiences/0").toString())
                .contains("still times out", "\"by\":\"Agent\"");
        assertThat(advice("Birch").path("actions")).isEmpty();
        assertThat(texts(advice("Birch").at("/alreadyTried/0/sources"))).containsExactly(key);
        assertThat(counts("Cedar")).containsExactly(STREAMING + " 1 1");

        desk.agentSays(key, "/precedent worked split the report by month; 12 files in 20 s");
        hub.awaitSynced(desk.jira, key);
        assertThat(counts("Cedar")).containsExactly("Split the report by month 1 0", STREAMING + " 1 1");
    }

    @Test
    void anAgentCanSayThatANoteWasNoHelp() {
        startWithPrecedent();
        String key = advised("Birch");

        desk.agentSays(key, "/precedent unhelpful");
        hub.awaitSynced(desk.jira, key);

        assertThat(desk.note(key)).contains("recorded as no help").doesNotContain(STREAMING);
        assertThat(counts("Cedar")).as("it is no failure").containsExactly(STREAMING + " 1 0");
    }

    @Test
    void outsideAServiceDeskACommandIsAsHiddenAsTheNotes() {
        site.addProject("HELP", false);
        String key = desk.old("HELP-1", "Birch", EXPORT_PROBLEM);
        for (String role : List.of("Agents", "Finance")) {
            site.comment(
                    key,
                    site.user("agent", "Agent"),
                    "Salaries\n/precedent worked ask " + role,
                    false,
                    Json.object().put("type", "role").put("value", role));
        }
        hub.set("jira.projects", "HELP")
                .set("jira.notes.role", "Agents")
                .start()
                .awaitSynced(desk.jira, key);

        assertThat(counts("Cedar")).containsExactly("Ask Agents 1 0");
        assertThat(hub.get("tickets/" + key).toString()).doesNotContain("Salaries", "Finance");
    }

    @Test
    void whatFailedOnACustomersOtherTicketIsNotRecommendedToThem() {
        desk.old("SUP-2", "Birch", "Dashboard tiles stay empty");
        desk.agentSays("SUP-2", "/precedent failed stream the export");
        startWithPrecedent();

        assertThat(desk.note(advised("Birch")))
                .contains("Already tried, and failed for this customer: Stream the export. (SUP-2)")
                .doesNotContain("Worked (");
        assertThat(desk.note(advised("Cedar"))).contains("Worked (1 of 1)").doesNotContain("SUP-2", "Already tried");
    }

    @Test
    void aReopeningCountsAgainstTheFixInTheNotesThatCiteIt() {
        startWithPrecedent();
        String key = advised("Birch");

        desk.close("SUP-1", null);
        hub.awaitSynced(desk.jira, "SUP-1");

        assertThat(desk.note(key))
                .contains("Did not work (failed 1 of 1): " + STREAMING, "(reopened)")
                .doesNotContain("Worked (");
        desk.close("SUP-1", "Done");
        hub.start().awaitSynced(desk.jira, "SUP-1");
        assertThat(counts("Cedar")).isEmpty();
        assertThat(hub.get("customers/Acme/brief").toString()).contains("reopened once");
    }

    @Test
    void duplicatesInheritTheirOriginalsFixAndItCountsOnce() {
        desk.old("ENG-1", "staff", "Worker keeps whole files in memory");
        desk.agentSays("ENG-1", "Fixed by raising the buffer pool to 50.");
        desk.close("ENG-1", "Fixed");
        for (String key : List.of("SUP-1", "SUP-2")) {
            desk.old(key, "Acme", EXPORT_PROBLEM);
            desk.duplicate(key, "ENG-1");
            desk.close(key, "Duplicate");
        }
        hub.start().awaitSynced(desk.jira, "SUP-1", "SUP-2", "ENG-1");

        assertThat(counts("Birch")).containsExactly("Fixed by raising the buffer pool to 50. 1 0");
        assertThat(texts(hub.get("tickets/SUP-1").path("experiences"), "inheritedFrom"))
                .contains("ENG-1");
    }

    @Test
    void aCorrectionSurvivesAnEditAResyncAndAReindex() throws IOException {
        startWithPrecedent();
        String key = advised("Birch");
        JsonNode before = advice("Birch");
        String fix = before.at("/actions/0/memories/0").asString();
        hub.post("memories/" + fix + "/correct", "{'text': 'Enabled chunked transfer', 'by': 'Lead'}");
        hub.post(
                "memories/" + fix + "/annotate", "{'text': 'Needs a new proxy at Acme', 'shared': true, 'by': 'Lead'}");
        hub.post("memories/" + fix + "/annotate", "{'text': 'They owe us money', 'by': 'Lead'}");
        hub.post(
                "memories/" + before.at("/avoid/0/memories/0").asString() + "/retire",
                "{'reason': 'It was another worker'}");
        hub.settle();
        assertThat(desk.note(key))
                .contains("Enabled chunked transfer", "Remark: \"Needs a new proxy at (customer)\"")
                .doesNotContain("Restarted", "streaming", "money");
        assertThat(advice("Acme").toString()).contains("They owe us money");

        site.edit(
                "SUP-1",
                fields -> ((ObjectNode) fields.at("/comment/comments/1"))
                        .put("body", "Switched the big export over to streaming."));
        hub.awaitSynced(desk.jira, "SUP-1");
        hub.close();
        FileSystemUtils.deleteRecursively(data.resolve("index"));
        hub.start().settle();

        JsonNode after = advice("Birch");
        assertThat(texts(after.path("actions"), "action")).containsExactly("Enabled chunked transfer");
        assertThat(after.path("avoid")).isEmpty();
        JsonNode memory =
                hub.get("memories/" + after.at("/actions/0/memories/0").asString());
        assertThat(memory.path("original").asString()).contains("big export");
        assertThat(texts(memory.path("history"), "by")).containsExactly("Lead", "Lead", "Lead");
        assertThat(Times.parse(memory.at("/history/0/at").asString())).isBefore(Instant.now());
    }

    @Test
    void aNoteCarriesItsOwnCustomersLinesAndASecondCustomerGetsOnlyTheFix() {
        desk.solvedExport("SUP-1", "Acme");
        site.comment(
                "SUP-1",
                site.issue("SUP-1").at("/fields/reporter"),
                "We prefer e-mail. We run Oracle 19. We are on the Gold plan.",
                false,
                null);
        JsonNode promise = desk.agentSays("SUP-1", "We will refund you next month. Refund approved by Dana Okafor.");
        hub.start().awaitSynced(desk.jira, "SUP-1");
        hub.put("customers/Acme", "{'name': 'Acme', 'accountValue': 77000}");

        String again =
                site.create("SUP", desk.fields("Acme", EXPORT_PROBLEM).put("description", "Please call me instead."));
        hub.awaitSynced(desk.jira, again);
        assertThat(desk.note(again))
                .containsPattern(
                        "CONFLICT: prefers phone \\(.*" + again + "\\), but earlier: prefers e-mail \\(.*SUP-1\\)")
                .contains("Oracle 19", "refund you next month", "Dana Okafor")
                .doesNotContain("77,000", "Frustration");
        assertThat(desk.note(again).lines()).hasSizeLessThanOrEqualTo(11);

        assertThat(List.of(desk.note(advised("Birch")), advice("Birch").toString()))
                .allSatisfy(advice -> assertThat(advice)
                        .contains(STREAMING)
                        .doesNotContain("Acme", "Oracle", "Gold", "e-mail", "refund", "Okafor", "CONFLICT"));

        site.edit(
                "SUP-1",
                fields -> fields.at("/comment/comments").forEach(comment -> {
                    if (comment.path("id").equals(promise.path("id"))) {
                        ((ObjectNode) comment)
                                .putObject("visibility")
                                .put("type", "role")
                                .put("value", "Finance");
                    }
                }));
        hub.awaitSynced(desk.jira, "SUP-1");
        assertThat(desk.note(again)).doesNotContain("refund", "Okafor");
    }

    private JsonNode advice(String customer) {
        return hub.post("recommendations", "{'summary': '%s', 'customer': '%s'}".formatted(EXPORT_PROBLEM, customer));
    }

    private List<String> counts(String customer) {
        return advice(customer)
                .path("actions")
                .valueStream()
                .map(fix -> fix.path("action").asString() + " " + fix.path("worked") + " " + fix.path("failed"))
                .toList();
    }
}
