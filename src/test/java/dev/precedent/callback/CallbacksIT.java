package dev.precedent.callback;

import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.release.ReleaseJoin;
import dev.precedent.release.Releases;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Printout;
import dev.precedent.simulator.Site;
import dev.precedent.support.JiraTest;
import dev.precedent.support.Signing;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** From a release to the call and back, beside Jira. */
class CallbacksIT extends JiraTest {
    private static final String PROBLEM = "Calendar sync drops recurring meetings";

    @BeforeEach
    void fixedIssue() {
        on(Flavour.CLOUD);
        desk.close(desk.old("ENG-1", "staff", PROBLEM), "Fixed");
    }

    @Test
    void aTaskHoldsWhatTheCallerNeeds() {
        ObjectNode fields = desk.fields("Acme", "Meetings vanish")
                .put("description", "Our weekly call is gone. We prefer phone calls. Our time zone is CET.");
        fields.putArray("versions").addObject().put("name", "2.1");
        fields.set("assignee", site.user("ana", "Ana"));
        desk.duplicate(desk.old("SUP-1", fields, Instant.parse("2025-03-03T10:00:00Z")), "ENG-1");
        desk.agentSays("SUP-1", "Reconnected the calendar; no change. We will send you a credit note by Friday.");
        start();

        release("2.3", "ENG-1");
        hub.settle();

        JsonNode task = desk.tasks().get(0).path("fields");
        assertThat(Printout.shown(task.path("description")))
                .contains(
                        "SUP-1, 3 Mar 2025, on 2.1: \"Meetings vanish\" \"Our weekly call is gone.",
                        "a problem that 2.3 fixes",
                        "frustration 2 of 5",
                        "Owner: Ana. Due",
                        "Already tried: Reconnected the calendar (failed",
                        "prefers phone",
                        "time zone CET",
                        "Open promises: Agent promised to \"send you a credit note",
                        "Draft message: Hello Acme, on 3 Mar 2025 you told us about \"Meetings vanish\"");
        assertThat(task.at("/assignee/accountId").asString()).isEqualTo("ana");
        assertThat(LocalDate.parse(task.path("duedate").asString())).isAfter(LocalDate.now(ZoneOffset.UTC));
    }

    @Test
    void aTaskGoesUnassignedWhenJiraRefusesTheAgentWhoHadTheTicket() {
        desk.duplicate(desk.old("SUP-1", "Acme", PROBLEM), "ENG-1");
        site.edit("SUP-1", fields -> fields.set("assignee", site.user("ana", "Ana")));
        desk.intercept((call, jira) ->
                call.method().equals("POST") && call.body().path("fields").has("assignee")
                        ? Call.Reply.error(400, "User 'ana' cannot be assigned issues.")
                        : jira.get());
        start();

        release("2.3", "ENG-1");
        hub.settle();

        assertThat(desk.tasks()).singleElement().satisfies(task -> {
            assertThat(task.path("fields").hasNonNull("assignee")).isFalse();
            assertThat(Printout.shown(task.at("/fields/description"))).contains("Owner: Ana");
        });
        assertThat(hub.problems()).isEmpty();
    }

    @Test
    void aTicketThatIsDeletedWhileItsReleaseIsBeingMatchedStaysWithdrawn() {
        desk.duplicate(desk.old("SUP-1", "Acme", PROBLEM), "ENG-1");
        start();
        release("2.3", "ENG-1");
        hub.settle();
        Callbacks callbacks = hub.part(Callbacks.class);
        List<Callback> ranked = callbacks.rank(
                hub.part(ReleaseJoin.class).of(hub.part(Releases.class).all().get(0)));
        site.delete("SUP-1");
        awaitTickets(1);

        ranked.forEach(callbacks::open);

        assertThat(hub.part(CallbackStore.class).all())
                .extracting(Callback::stage)
                .containsExactly(Callback.Stage.WITHDRAWN);
    }

    @Test
    void resultsFlowBackAndARollbackListsWhoWasTold() {
        List<String> customers = List.of("Acme", "Birch", "Cedar", "Delta", "Elm", "Fir");
        IntStream.range(0, customers.size())
                .forEach(n -> desk.duplicate(desk.old("SUP-" + (n + 1), customers.get(n), PROBLEM), "ENG-1"));
        start();
        release("2.3", "ENG-1");
        hub.settle();

        desk.agentSays(task("Acme"), "/precedent fixed all meetings are back");
        desk.agentSays(task("Birch"), "Called them; it is still broken.");
        desk.close(task("Birch"), "Done");
        desk.close(task("Cedar"), "Done");
        hub.post("callbacks/" + callback("Delta").path("id").asString() + "/result", "{'result': 'fixed'}");
        hub.post("callbacks/" + callback("Elm").path("id").asString() + "/result", "{'result': 'not_reached'}");

        eventually(() -> assertThat(customers.stream()
                        .map(this::callback)
                        .map(found -> found.path("state").asString() + " "
                                + found.at("/result/kind").asString("")))
                .containsExactly(
                        "done fixed", "done still_broken", "done unknown", "done fixed", "done not_reached", "open "));
        hub.settle();
        assertThat(advice("Gum", "2.2")).contains("Worked (2 of 3): Upgraded to 2.3", "2 of 3 customers confirmed it");
        assertThat(advice("Acme", "2.3"))
                .contains("Possible regression", "CONFLICT: we told them on")
                .doesNotContain("Upgraded to");
        assertThat(advice("Elm", "2.3")).contains("Possible regression").doesNotContain("CONFLICT");

        release("2.2.9", "ENG-1");
        hub.settle();
        assertThat(hub.get("callbacks")
                        .path("callbacks")
                        .valueStream()
                        .filter(found -> found.path("release").asString().equals("2.2.9"))
                        .map(found -> found.path("customer").asString() + " "
                                + found.path("state").asString()))
                .containsExactlyInAnyOrder("Birch proposed", "Elm open");
        hub.post("releases/withdraw", "{'version': '2.2.9'}");

        JsonNode told = hub.post("releases/withdraw", "{'version': 'v2.3.0', 'reason': 'It corrupts invitations'}")
                .path("told");
        hub.settle();

        assertThat(texts(told, "customer")).containsExactlyInAnyOrder("Acme", "Birch", "Cedar", "Delta");
        assertThat(callback("Fir").path("state").asString()).isEqualTo("withdrawn");
        assertThat(description("Fir")).contains("do not tell the customer", "It corrupts invitations");
        assertThat(description("Acme")).contains("was told that it is fixed", "SUP-1");
        assertThat(hub.problems()).contains("withdrawn after 4 customers had been told");
        assertThat(advice("Gum", "2.2")).contains(", which was withdrawn").doesNotContain("upgrade", "Upgraded");

        release("2.3.1", "ENG-1");
        hub.settle();
        assertThat(desk.tasks()).as("everyone hears of the fix that holds").hasSize(13);
    }

    @Test
    void aResultIsFoundInATaskProjectThatIsNotRead() {
        site.addProject("CALL", true);
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        hub.set("jira.tasks.project", "CALL");
        start();
        release("2.3", "ENG-1");
        hub.settle();

        desk.close(task("Acme"), "Not reached");

        eventually(() ->
                assertThat(callback("Acme").at("/result/kind").asString("")).isEqualTo("not_reached"));
    }

    @Test
    void aFixVersionOrLinkSetAfterTheReleaseCountsAndAReleaseInHistoryDoesNot() {
        fixVersions("ENG-1", true, "2.0");
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        desk.duplicate(desk.old("SUP-2", "Birch", "Second"), desk.old("ENG-2", "staff", "Invoice totals are rounded"));
        desk.old("SUP-3", "Cedar", "Third");
        hub.set("jira.search-lag", "1ms");
        start();
        hub.post("releases", "{'version': '2.3'}");
        awaitPolls(3);
        assertThat(hub.get("callbacks").path("callbacks")).isEmpty();

        fixVersions("ENG-2", false, "2.3");
        eventually(() -> assertThat(desk.tasks()).hasSize(1));
        desk.duplicate("SUP-3", "ENG-2");

        eventually(() -> assertThat(texts(hub.get("callbacks").path("callbacks"), "customer"))
                .containsExactlyInAnyOrder("Birch", "Cedar"));
    }

    @Test
    void aFixThatShippedInHistoryIsNoNewsInTheNextLineUnlessTheReleaseListsIt() {
        fixVersions("ENG-1", true, "2.2.4", "2.3.1");
        site.edit("ENG-1", fields -> ((ObjectNode) fields.at("/fixVersions/0")).put("releaseDate", "2024-01-01"));
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        start();

        hub.post("releases", "{'version': '2.3.1'}");
        hub.settle();
        assertThat(desk.tasks()).isEmpty();
        assertThat(advice("Birch", "2.3.0")).contains("Fixed in 2.3.1, upgrade");

        release("2.3.1", "ENG-1");
        hub.settle();
        assertThat(desk.tasks()).hasSize(1);
    }

    @Test
    void guessesWaitBesideTheirEvidenceAndRejectionsAndOptOutsAreRemembered() {
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        desk.old("SUP-2", "Acme", "Recurring meetings are dropped by the calendar sync");
        desk.close(desk.old("SUP-3", "Birch", "Invoice PDF comes out blank"), "Done");
        desk.duplicate(desk.old("SUP-4", "Cedar", "Fourth"), "ENG-1");
        desk.duplicate(desk.old("SUP-5", "Delta", "Fifth"), "ENG-1");
        start();
        hub.put("customers/Cedar", "{'name': 'Cedar', 'optedOut': true}");
        hub.put("customers/Cedar", "{'name': 'Cedar', 'accountValue': 5}");
        String release = "{'version': '%s', 'notes': '* ENG-1\\n* Fixed an issue where invoice PDFs were blank'}";
        hub.post("releases", release.formatted("2.3"));
        hub.settle();

        assertThat(texts(hub.get("callbacks").path("callbacks"), "customer"))
                .containsExactlyInAnyOrder("Acme", "Birch", "Delta");
        assertThat(description("Acme")).doesNotContain("SUP-2");
        String birch = callback("Birch").path("id").asString();
        assertThat(hub.get("callbacks/" + birch).at("/evidence/0").toString())
                .contains("Invoice PDF comes out blank", "invoice PDFs were blank", "inferred");

        hub.post("callbacks/" + birch + "/reject", "");
        hub.post("callbacks/" + callback("Acme").path("id").asString() + "/approve", "{'tickets': ['SUP-2']}");
        hub.put("customers/Delta", "{'name': 'Delta', 'optedOut': true}");
        hub.post("releases", release.formatted("2.3"));
        hub.post("releases", release.formatted("2.2.9"));
        hub.settle();

        assertThat(texts(hub.get("callbacks").path("callbacks"), "state"))
                .containsExactlyInAnyOrder("open", "rejected", "withdrawn");
        assertThat(description("Acme")).contains("SUP-1", "SUP-2");
    }

    @Test
    void aNewTicketGetsAdviceForItsVersion() {
        fixVersions("ENG-1", true, "2.2.4", "2.3.1");
        start();
        ObjectNode fields = desk.fields("Acme", PROBLEM);
        fields.putArray("versions").addObject().put("name", "2.3.0");

        String key = site.create("SUP", fields);
        hub.awaitSynced(desk.jira, key);

        assertThat(desk.note(key))
                .contains("Fixed in 2.3.1, upgrade: they run 2.3.0")
                .doesNotContain("regression");
        assertThat(advice("Acme", "2.2.5"))
                .contains("Possible regression: they run 2.2.5")
                .doesNotContain("upgrade", "CONFLICT");
        assertThat(advice("Acme", ""))
                .contains("Ask which version they run: a problem like this is fixed in 2.2.4 and 2.3.1.");
    }

    @Test
    void productsShareAHubWithoutSharingVersions() {
        site.addProject("MOB", false);
        fixVersions("ENG-1", false, "1.0");
        fixVersions(desk.old("MOB-1", "staff", "Keyboard hides the button"), false, "1.0");
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        desk.duplicate(desk.old("SUP-2", "Birch", "Second"), "MOB-1");
        hub.set("jira.engineering", "ENG,MOB")
                .set("webhook.secret", "s")
                .set("products.Server.projects", "ENG")
                .set("products.Server.repositories", "example/server")
                .set("products.App.projects", "MOB")
                .set("products.App.repositories", "example/app");
        start();

        webhook(
                "github",
                "{'action': 'published', 'release': {'tag_name': 'v1.0.0'}, 'repository': {'full_name': 'example/other'}}");
        webhook(
                "github",
                "{'action': 'published', 'release': {'tag_name': 'app-v1.0.0'}, 'repository': {'full_name': 'example/app'}}");
        assertThat(texts(hub.get("callbacks").path("callbacks"), "release")).containsExactly("App v1.0.0");

        webhook("jira", "{'webhookEvent': 'jira:version_released', 'version': {'name': '1.0', 'projectId': 10000}}");
        webhook("jira", "{'webhookEvent': 'jira:version_released', 'version': {'name': '1.0', 'projectId': 10001}}");
        assertThat(hub.send("POST", "releases", "{'version': '1.0'}")
                        .json()
                        .path("detail")
                        .asString())
                .isEqualTo("product must be one of App, Server");
        assertThat(hub.get("releases").path("releases")).hasSize(2);
        assertThat(callback("Acme").path("release").asString()).isEqualTo("Server 1.0");

        webhook("jira", "{'webhookEvent': 'jira:version_unreleased', 'version': {'name': '1.0', 'projectId': 10000}}");
        assertThat(Stream.of("Acme", "Birch")
                        .map(customer -> callback(customer).path("state").asString()))
                .containsExactly("withdrawn", "open");
    }

    @Test
    void aJenkinsJobThatAProductListsDeploysThatProductAndNoOtherJobDoes() {
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        hub.set("webhook.secret", "s").set("products.Server.jobs", "ship-it");
        start();
        String build =
                "{'name': '%s', 'build': {'phase': 'COMPLETED', 'status': 'SUCCESS', 'parameters': {'VERSION': '1.0', 'FIXED_ISSUES': 'ENG-1'}}}";

        webhook("jenkins", build.formatted("Deploy PROD"));
        assertThat(hub.get("releases").path("releases")).isEmpty();

        webhook("jenkins", build.formatted("ship-it"));
        assertThat(desk.tasks())
                .extracting(task -> task.at("/fields/summary").asString())
                .containsExactly("Call back Acme: fixed in Server 1.0");
    }

    private void start() {
        hub.start()
                .awaitSynced(
                        desk.jira,
                        site.issues().stream()
                                .map(issue -> issue.path("key").asString())
                                .toArray(String[]::new));
    }

    private void webhook(String sender, String json) {
        byte[] body = json.replace('\'', '"').getBytes(UTF_8);
        String signature = Signing.signature("s", body);
        assertThat(hub.raw(
                                "POST",
                                "/webhooks/" + sender,
                                body,
                                sender.equals("jenkins")
                                        ? Map.of("Authorization", Signing.basic("ci", "s"))
                                        : Map.of("X-Hub-Signature", signature, "X-Hub-Signature-256", signature))
                        .status())
                .isEqualTo(202);
        hub.settle();
    }

    private void fixVersions(String key, boolean released, String... names) {
        site.edit(
                key,
                fields -> Stream.of(names)
                        .forEach(name -> Site.setStatus(fields, "Fixed")
                                .withArrayProperty("fixVersions")
                                .addObject()
                                .put("name", name)
                                .put("released", released)));
    }

    private JsonNode callback(String customer) {
        return hub.get("callbacks")
                .path("callbacks")
                .valueStream()
                .filter(found -> found.path("customer").asString().equals(customer)
                        && !found.path("release").asString().equals("2.2.9"))
                .findFirst()
                .orElseThrow();
    }

    private String task(String customer) {
        return callback(customer).path("task").asString();
    }

    private String description(String customer) {
        return Printout.shown(site.issue(task(customer)).at("/fields/description"));
    }

    private String advice(String customer, String version) {
        return hub.post(
                        "recommendations",
                        "{'summary': '%s', 'customer': '%s', 'version': '%s'}".formatted(PROBLEM, customer, version))
                .path("text")
                .asString();
    }
}
