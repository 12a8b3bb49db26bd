package dev.precedent;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.common.Json;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Printout;
import dev.precedent.support.RealElasticsearch;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Both loops, from Jira's history to the callback tasks, through the real routes. */
class StoryIT {
    @ParameterizedTest(name = "on {0} beside Jira {1}")
    @CsvSource({"Lucene, CLOUD", "Lucene, DATA_CENTER", "Elasticsearch, CLOUD"})
    void aTicketIsAdvisedAndAReleaseCallsItsCustomersBack(String index, Flavour flavour, @TempDir Path data) {
        try (TestDesk desk = new TestDesk(flavour);
                TestHub hub = new TestHub(data).beside(desk.jira)) {
            // The desk's history: a fix that worked, a restart that did not, and a bug that two customers wait for.
            desk.solvedExport("SUP-1", "Acme");
            desk.old("SUP-2", "Birch", "Password reset mail never arrives");
            desk.old("SUP-3", "Birch", "Yearly download breaks off");
            desk.old("SUP-4", "Cedar", "This is unacceptable: the archive cannot be fetched");
            desk.old("ENG-1", "staff", "Worker buffers whole files in memory");
            desk.duplicate("SUP-3", "ENG-1");
            desk.duplicate("SUP-4", "ENG-1");
            desk.close("ENG-1", "Fixed");
            hub.set(index.equals("Lucene") ? Map.of() : RealElasticsearch.SERVER.settings())
                    .start();
            hub.put("customers/Birch", "{'name': 'Birch Ltd', 'accountValue': 50000}");
            hub.put("customers/Cedar", "{'name': 'Cedar Inc', 'accountValue': 20000}");
            hub.awaitSynced(desk.jira, "SUP-1", "SUP-2", "SUP-3", "SUP-4", "ENG-1");
            assertThat(desk.writes()).as("loading history writes nothing").isEmpty();
            assertThat(data.resolve("index")).matches(folder -> Files.exists(folder) == index.equals("Lucene"));
            assertThat(hub.get("tickets/SUP-1").path("experiences").valueStream())
                    .extracting(
                            found -> found.path("action").asString(),
                            found -> found.path("outcome").asString())
                    .containsExactly(
                            tuple("Restarted the export worker", "failure"),
                            tuple("Switched the export to streaming.", "success"));

            // A new ticket gets one internal note; one that nothing fits gets none.
            String ticket = desk.report("Delta", "Big CSV export ends in a 504 timeout");
            String unrelated = desk.report("Delta", "Can we pay by bank transfer?");
            hub.awaitSynced(desk.jira, ticket, unrelated);
            assertThat(desk.note(ticket))
                    .contains("Worked (1 of 1): Switched the export to streaming.", "100,000 rows in 34 s")
                    .contains("Did not work (failed 1 of 1): Restarted the export worker. (SUP-1)")
                    .doesNotContain("Acme", "SUP-2");
            assertThat(desk.notes(ticket).get(0).path("jsdPublic").booleanValue())
                    .isFalse();
            assertThat(desk.notes(ticket).get(0).path("body").asString())
                    .contains("[SUP-1|" + desk.jira.url() + "/browse/SUP-1]");
            assertThat(desk.notes(unrelated)).isEmpty();

            // The outcome counts for the next agent, and the hub's own note does not.
            hub.post(
                    "outcomes",
                    "{'ticket': '%s', 'action': 'Switch the export to streaming', 'outcome': 'success'}"
                            .formatted(ticket));
            hub.awaitSynced(desk.jira, ticket);
            JsonNode advice = hub.post("recommendations", "{'summary': 'Large export gives 504 Gateway Timeout'}");
            assertThat(advice.at("/actions/0/worked").asInt()).isEqualTo(2);
            assertThat(texts(advice.at("/actions/0/sources"))).containsExactlyInAnyOrder("SUP-1", ticket);
            assertThat(texts(advice.at("/avoid/0/sources"))).containsExactly("SUP-1");
            assertThat(hub.get("tickets/" + ticket).path("comments")).isEmpty();

            // The release, announced twice, makes one task for each customer: anger outweighs the larger account.
            hub.post("releases", "{'version': '2.3', 'fixedIssues': ['ENG-1']}");
            hub.post("releases", "{'version': 'v2.3.0', 'fixedIssues': ['ENG-1']}");
            hub.settle();
            assertThat(hub.get("callbacks")
                            .path("callbacks")
                            .valueStream()
                            .filter(callback ->
                                    callback.path("state").asString().equals("open")))
                    .extracting(
                            callback -> callback.path("customer").asString(),
                            callback -> callback.path("priority").asInt())
                    .containsExactly(tuple("Cedar", 3 * 20_000), tuple("Birch", 50_000));
            assertThat(desk.tasks())
                    .extracting(
                            task -> task.at("/fields/summary").asString(),
                            task -> task.at("/fields/issuelinks/0/outwardIssue/key")
                                    .asString())
                    .containsExactly(
                            tuple("Call back Cedar Inc: fixed in 2.3", "SUP-4"),
                            tuple("Call back Birch Ltd: fixed in 2.3", "SUP-3"));
            assertThat(Printout.shown(desk.tasks().get(1).at("/fields/description")))
                    .contains("\"Yearly download breaks off\"")
                    .doesNotContain("Cedar");

            // A restart repeats nothing, and the hub has not taken its own tasks for tickets.
            int writes = desk.writes().size();
            hub.start();
            hub.awaitSynced(desk.jira, desk.report("Delta", "Where do I find my invoices?"));
            assertThat(desk.writes()).hasSize(writes);
            assertThat(hub.status()).isEqualTo(Json.MAPPER.readTree("""
                    {"tickets": 8, "pending": 0, "failed": 0, "degraded": 0, "problems": [], "mode": "live", "paused": false,
                     "firstLoad": null}"""));
        }
    }
}
