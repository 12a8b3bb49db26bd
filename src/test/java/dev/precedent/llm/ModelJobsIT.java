package dev.precedent.llm;

import static dev.precedent.support.TestDesk.EXPORT_PROBLEM;
import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import dev.precedent.support.ScriptedModel;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The model's work on tickets, beside Jira. */
class ModelJobsIT extends JiraTest {
    private static final String SUGGESTED = "Suggested by the language model: Stream the export. (SUP-1)";
    private static final ScriptedModel.Response FINE = ScriptedModel.says(ModelFaultsIT.GOOD);
    private static final ScriptedModel.Response READING = ScriptedModel.says(
            "{'attempts': [{'action': 'tulostimen uudelleen', 'proof': 'Nyt se tulostaa taas', 'outcome': 'success'}], 'facts': []}");

    private ScriptedModel model;

    @BeforeEach
    void setUp() throws IOException {
        on(Flavour.CLOUD);
        model = new ScriptedModel();
        hub.set("llm.url", model.url())
                .set("llm.model", "test")
                .set("llm.timeout", "60s")
                .set("llm.patience", "60s")
                .set("llm.retry", "200ms");
    }

    @AfterEach
    void stopModel() {
        model.close();
    }

    @Test
    void aNoteTakesOneWriteWithAModelThatAnswersAndIsMendedLaterWithOneThatIsDown() {
        startWithPrecedent();
        assertThat(model.requests).as("loading history calls no model").isEmpty();
        model.script(FINE);
        String helped = advised("Birch");
        assertThat(desk.note(helped)).contains("Worked (1 of 1)", SUGGESTED);
        assertThat(desk.writes()).hasSize(1);

        model.script(ScriptedModel.error(503, ""));
        String plain = advised("Cedar");
        assertThat(desk.note(plain)).contains("Worked (1 of 1)").doesNotContain("Suggested");
        assertThat(hub.start().get("model").at("/degraded/0").toString()).contains(plain, "answered 503");

        model.script(FINE);
        eventually(() -> assertThat(desk.note(plain)).contains(SUGGESTED));
        eventually(() -> assertThat(List.of(hub.status().path("degraded").asInt(), hub.problems()))
                .containsExactly(0, ""));

        // The prompts quote SUP-1, and go with it.
        assertThat(hub.get("prompts?ticket=" + helped).path("prompts")).isNotEmpty();
        site.edit("SUP-1", fields -> fields.putObject("security").put("id", "1").put("name", "Staff"));
        eventually(() -> assertThat(hub.get("prompts").toString()).doesNotContain("streaming"));
    }

    @Test
    void aModelWithoutQuotaIsLeftAloneUntilSomeoneAsksForARetry() {
        startWithPrecedent();
        model.script(ScriptedModel.error(429, "insufficient_quota"));
        List<String> keys = List.of(advised("Birch"), advised("Cedar"));
        assertThat(model.requests).hasSize(1);
        assertThat(hub.problems()).contains("no quota left");

        model.script(FINE);
        hub.post("model/retry", "");

        eventually(() ->
                assertThat(keys).allSatisfy(key -> assertThat(desk.note(key)).contains(SUGGESTED)));
    }

    @Test
    void aSlowModelHoldsUpNoTicket() {
        CompletableFuture<ScriptedModel.Response> slow = new CompletableFuture<>();
        model.script(request -> slow.join());
        hub.set("llm.patience", "300ms");
        startWithPrecedent();

        List<String> keys = Stream.of("Birch", "Cedar", "Delta")
                .map(customer -> desk.report(customer, EXPORT_PROBLEM))
                .toList();

        eventually(() -> assertThat(keys)
                .allSatisfy(key ->
                        assertThat(desk.note(key)).contains("Worked (1 of 1)").doesNotContain("Suggested")));
        slow.complete(FINE);
        eventually(() ->
                assertThat(keys).allSatisfy(key -> assertThat(desk.note(key)).contains(SUGGESTED)));
    }

    @Test
    void theDailyBudgetHoldsAcrossARestart() {
        model.script(FINE);
        hub.set("llm.daily-tokens", "2000");
        startWithPrecedent();
        assertThat(desk.note(advised("Birch"))).contains(SUGGESTED);

        hub.start();

        assertThat(desk.note(advised("Cedar"))).contains("Worked (1 of 1)").doesNotContain("Suggested");
        assertThat(model.requests).hasSize(1);
        assertThat(hub.get("model").path("tokensToday").asInt()).isEqualTo(1000);
        assertThat(hub.problems()).contains("daily budget of 2,000 tokens");
    }

    @Test
    void aNewThreadIsReadUnaskedAndHistoryOnlyAfterItsEstimateIsAccepted() {
        model.script(READING);
        String old = inFinnish(desk.old("SUP-1", "Acme", "Tulostin ei tulosta"));
        hub.set("llm.price.input", "100").start().awaitSynced(desk.jira, old);

        JsonNode estimate = hub.post("model/history", "{}");
        assertThat(estimate.toString()).contains("\"tickets\":1", "\"started\":false");
        assertThat(estimate.path("cost").asDouble()).isPositive();
        assertThat(hub.send("POST", "model/history", "{'acceptTokens': 1}").status())
                .isEqualTo(400);
        hub.settle();
        assertThat(model.requests).isEmpty();

        hub.post("model/history", "{'acceptTokens': " + estimate.path("tokens") + "}");
        String fresh = inFinnish(desk.report("Birch", "Etiketten bleiben leer"));
        hub.awaitSynced(desk.jira, fresh);

        assertThat(List.of(old, fresh))
                .allSatisfy(key -> assertThat(
                                hub.get("tickets/" + key).at("/experiences/0").toString())
                        .contains("tulostimen uudelleen", "success", "\"model\""));
        assertThat(hub.post("model/history", "{}").path("tickets").asInt()).isZero();
    }

    private String inFinnish(String key) {
        desk.agentSays(key, "Käynnistin tulostimen uudelleen.");
        site.comment(key, site.issue(key).at("/fields/reporter"), "Nyt se tulostaa taas.", false, null);
        return key;
    }
}
