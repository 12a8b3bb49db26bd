package dev.precedent.release;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.intake.Rematches;
import dev.precedent.ledger.Ledger;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Site;
import dev.precedent.support.JiraTest;
import dev.precedent.support.TestHub;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ReleasesIT extends JiraTest {
    @BeforeEach
    void fixedIssue() {
        on(Flavour.CLOUD);
        desk.old("ENG-1", "staff", "Calendar sync drops recurring meetings");
        desk.close("ENG-1", "Fixed");
    }

    @Test
    void thePreviewGivesEachBasisAndStoresNothing() {
        desk.duplicate(desk.old("SUP-1", "A", "First"), "ENG-1");
        desk.duplicate(desk.old("SUP-2", "B", "Second"), "SUP-1");
        desk.old("SUP-3", "C", "Recurring meetings are dropped by the calendar sync");
        desk.site.edit(
                desk.old("SUP-4", "D", "Fourth"),
                fields -> fields.putArray("labels").add("calendar"));
        desk.old("ENG-2", "staff", "Still open");
        blockedBy(desk.old("SUP-5", "E", "Fifth"), "ENG-1", "ENG-2");
        fixVersion(desk.old("ENG-3", "staff", "Closed as fixed in the version"), "Fixed");
        fixVersion(desk.old("ENG-4", "staff", "Planned for it and then dropped"), "Won't Fix");
        desk.duplicate(desk.old("SUP-6", "F", "Sixth"), "ENG-99");
        String later = desk.report("G", "Filed after the release");
        desk.duplicate(later, "ENG-1");
        hub.start()
                .awaitSynced(
                        desk.jira,
                        desk.site.issues().stream()
                                .map(issue -> issue.path("key").asString())
                                .toArray(String[]::new));

        JsonNode matches = hub.post(
                        "releases/preview",
                        "{'version': 'Release 2.3.0', 'releasedAt': '%s', 'fixedIssues': ['ENG-1', 'ENG-99'], 'fixedThemes': ['Calendar']}"
                                .formatted(Instant.now().minus(Duration.ofDays(1))))
                .path("matches");

        assertThat(matches.valueStream()
                        .filter(match -> match.path("confidence").asDouble() > 0.4))
                .extracting(
                        match -> match.path("ticket").asString(),
                        match -> match.path("basis").asString(),
                        match -> match.path("certain").booleanValue())
                .containsExactlyInAnyOrder(
                        tuple("ENG-1", "named", true),
                        tuple("ENG-3", "named", true),
                        tuple("SUP-1", "linked", true),
                        tuple("SUP-2", "linked", true),
                        tuple("SUP-6", "linked", true),
                        tuple("SUP-5", "linked", false),
                        tuple("SUP-4", "theme", true),
                        tuple("SUP-3", "inferred", false));
        assertThat(texts(matches, "ticket")).doesNotContain(later);
        assertThat(hub.get("releases").path("releases")).isEmpty();
        assertThat(hub.get("callbacks").path("callbacks")).isEmpty();
    }

    @Test
    void aGuessWaitsForApprovalAndNobodyIsCalledTwice() {
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        desk.duplicate(desk.old("SUP-2", "Acme", "Second"), "ENG-1");
        desk.old("SUP-3", "Birch", "Recurring meetings are dropped by the calendar sync");
        desk.old("SUP-4", "Cedar", "Calendar sync loses our recurring meetings");
        hub.start().awaitSynced(desk.jira, "ENG-1", "SUP-1", "SUP-2", "SUP-3", "SUP-4");
        hub.put("customers/crm-1", "{'name': 'acme', 'accountValue': 100}");
        hub.put("customers/crm-2", "{'name': 'Cedar', 'accountValue': 20}");
        hub.post("releases", "{'version': '2.3', 'fixedIssues': ['ENG-1']}");
        hub.settle();

        JsonNode callbacks = hub.get("callbacks").path("callbacks");
        assertThat(callbacks.valueStream())
                .extracting(
                        found -> found.path("customer").asString(),
                        found -> found.path("state").asString(),
                        found -> texts(found.path("tickets")),
                        found -> found.path("priority").asInt())
                .containsExactly(
                        tuple("Acme", "open", List.of("SUP-1", "SUP-2"), 2 * 100),
                        tuple("Birch", "proposed", List.of("SUP-3"), 60),
                        tuple("Cedar", "proposed", List.of("SUP-4"), 20));
        assertThat(desk.tasks())
                .singleElement()
                .satisfies(task -> assertThat(task.at("/fields/issuelinks")).hasSize(2));

        hub.post("callbacks/" + callbacks.at("/1/id").asString() + "/approve", "");
        hub.post("callbacks/" + callbacks.at("/2/id").asString() + "/reject", "");
        hub.post("releases", "{'version': '2.3', 'fixedIssues': ['ENG-1']}");
        hub.settle();
        assertThat(texts(hub.get("callbacks").path("callbacks"), "state")).containsExactly("open", "open", "rejected");

        hub.post("releases", "{'version': '2.2.9', 'fixedIssues': ['ENG-1']}");
        hub.settle();
        assertThat(desk.tasks()).hasSize(2);
    }

    @Test
    void staffAreNotCalledBackAndANoteSaysFixedOnlyOnceTheVersionHasShipped() {
        for (String key : List.of("SUP-1", "SUP-2")) {
            desk.site.edit(
                    desk.old(key, "Acme", "Anything"),
                    fields -> fields.set("assignee", desk.site.user("agent", "Agent")));
        }
        desk.site.edit(
                desk.old("SUP-3", "", "Noticed by an agent"),
                fields ->
                        fields.set("reporter", desk.site.user("agent", "Agent")).remove(Site.ORGANIZATIONS));
        desk.duplicate("SUP-3", "ENG-1");
        fixVersion("ENG-1", "Fixed");
        hub.start().awaitSynced(desk.jira, "ENG-1", "SUP-1", "SUP-2", "SUP-3");
        String ask = "{'summary': 'Calendar sync drops recurring meetings'}";
        assertThat(hub.post("recommendations", ask).path("text").asString())
                .contains("(fix is in 2.3, which is not marked as released)");

        hub.post("releases", "{'version': '2.3'}");
        hub.settle();
        assertThat(hub.post("recommendations", ask).path("text").asString()).contains("(fixed in 2.3)");
        assertThat(hub.get("callbacks").path("callbacks")).isEmpty();
    }

    @Test
    void aPlannedReleaseOrADeclinedFixOnlyProposesAndAnOpenDuplicateShowsItsOriginalsFix() {
        desk.duplicate(desk.old("SUP-1", "Acme", "Invoice PDF is blank"), "ENG-1");
        desk.duplicate(desk.old("SUP-2", "Birch", "Dark theme, please"), desk.old("ENG-2", "staff", "Night colours"));
        desk.close("ENG-2", "Won't Do");
        hub.start().awaitSynced(desk.jira, "ENG-1", "ENG-2", "SUP-1", "SUP-2");
        String release = "{'version': '3.1', 'fixedIssues': ['ENG-1', 'ENG-2'], 'releasedAt': '%s'}";
        String ask = "{'summary': 'Invoice PDF is blank'}";

        hub.post("releases", release.formatted(Instant.now().plus(Duration.ofDays(90))));
        hub.settle();
        assertThat(texts(hub.get("callbacks").path("callbacks"), "state")).containsExactly("proposed", "proposed");
        assertThat(hub.post("recommendations", ask).path("text").asString()).doesNotContain("3.1");

        hub.post("releases", release.formatted(Instant.now()));
        hub.settle();
        assertThat(desk.tasks())
                .extracting(task -> task.at("/fields/summary").asString())
                .containsExactly("Call back Acme: fixed in 3.1");
        assertThat(hub.post("recommendations", ask).path("text").asString())
                .contains("(duplicate of ENG-1, fixed in 3.1)");
        assertThat(hub.post("recommendations", "{'summary': 'Dark theme, please'}")
                        .path("text")
                        .asString())
                .contains("closed as Won't Do")
                .doesNotContain("3.1");
    }

    @Test
    void aPlannedReleaseOpensItsCallbacksWhenItsDayComes() {
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        hub.start().awaitSynced(desk.jira, "ENG-1", "SUP-1");
        Instant day = Instant.parse("2999-01-01T00:00:00Z");
        hub.post("releases", "{'version': '3.1', 'fixedIssues': ['ENG-1'], 'releasedAt': '%s'}".formatted(day));
        hub.settle();
        Rematches rematches = hub.part(Rematches.class);
        rematches.cameDue();
        hub.settle();
        assertThat(desk.tasks()).isEmpty();

        // Moving the stored date stands in for waiting.
        Instant today = Instant.now();
        hub.part(Ledger.class)
                .update(
                        "update release set released_at = ?, body = replace(body, ?, ?)",
                        today.toEpochMilli(),
                        day.toString(),
                        today.toString());
        rematches.cameDue();
        hub.settle();

        assertThat(desk.tasks()).hasSize(1);
    }

    @Test
    void aReleasePostedBeforeTheHubHasSeenItsTicketsIsMatchedAgain() {
        desk.duplicate(desk.old("SUP-1", "Acme", "First"), "ENG-1");
        desk.jira.setTokenAlive(false);
        hub.start();
        release("2.3", "ENG-1");
        hub.settle();
        desk.jira.setTokenAlive(true);
        TestHub.eventually(() -> assertThat(desk.tasks()).hasSize(1));

        site.setSearchLag(Duration.ofMillis(600));
        fixVersion(desk.old("ENG-2", "staff", "Closed by the same job that posts the release"), "Fixed");
        desk.duplicate(desk.old("SUP-20", "Birch", "Second"), "ENG-2");
        release("2.4", "ENG-2");
        TestHub.eventually(() -> assertThat(desk.tasks()).hasSize(2));
    }

    private void fixVersion(String key, String resolution) {
        desk.site.edit(
                key,
                fields -> Site.setStatus(fields, resolution)
                        .putArray("fixVersions")
                        .addObject()
                        .put("name", "2.3")
                        .put("released", false));
    }

    private void blockedBy(String key, String... blockers) {
        desk.site.edit(
                key,
                fields -> Stream.of(blockers).forEach(blocker -> {
                    ObjectNode link = fields.withArrayProperty("issuelinks").addObject();
                    link.putObject("type").put("name", "Blocks").put("outward", "blocks");
                    link.putObject("inwardIssue").put("key", blocker);
                }));
    }
}
