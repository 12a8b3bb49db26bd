package dev.precedent.advice;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Answers and articles, from the API to the note. */
class AnswersIT {
    private static final String SYNC = "Desktop sync is stuck at 99% and never finishes";
    private static final String STEPS =
            "1. Back up your files first or they will be lost.\n2. Delete the sync folder.\n3. Sign in again.";

    private final Instant lastYear = Instant.now().minusSeconds(30_000_000);

    private TestHub hub;

    @BeforeEach
    void start(@TempDir Path data) {
        hub = new TestHub(data).start();
    }

    @AfterEach
    void stop() {
        hub.close();
    }

    @Test
    void theSameAnswerOnManyTicketsIsOneEntryInItsWritersWords() {
        solved("A-1", SYNC, "Hi Ida,\n\n" + STEPS + "\n\nKind regards,\nAna");
        solved("A-2", "Sync stuck at 99% on the desktop", STEPS);
        hub.settle();

        JsonNode answer = hub.get("tickets/A-1").path("answer");
        assertThat(answer.path("quote").asString()).isEqualTo(STEPS);
        assertThat(answer.path("confirmed").asBoolean()).isTrue();
        JsonNode advice = advice(SYNC);
        assertThat(texts(advice.path("answers"), "quote")).containsExactly(STEPS);
        assertThat(texts(advice.at("/answers/0/sources"))).containsExactlyInAnyOrder("A-1", "A-2");
        assertThat(advice.path("draft").asString()).contains(STEPS).doesNotContain("A-1", "Ida");
        assertThat(noteFor("B-1", SYNC)).contains("1. Worked (2 of 2):").contains(STEPS.split("\n", -1));
        assertThat(hub.post("recommendations", "{'summary': '%s', 'asOf': '%s'}".formatted(SYNC, lastYear))
                        .path("answers"))
                .isEmpty();
    }

    @Test
    void anAnswerThatNobodyConfirmedIsNoClaimAndAnInternalOneIsNoDraft() {
        ticket("A-1", SYNC, "", List.of(comment(1, false, "Cleared the stale lock on the sync server.", "internal")));

        assertThat(noteFor("B-1", SYNC))
                .contains("1. Answered with: Cleared the stale lock")
                .doesNotContain("Worked");
        assertThat(advice(SYNC).hasNonNull("draft")).isFalse();
    }

    @Test
    void aDraftHoldsNothingOfTheCustomerWhoFirstGotTheAnswer() {
        hub.put("customers/initech", "{'name': 'Initech'}");
        hub.put("articles/locks", "{'title': 'Locks', 'body': 'Ask ops.', 'url': 'https://wiki.example.com/locks'}");
        solved("A-1", SYNC, """
                Delete the sync folder, and sign in again at https://example.com/reset/9f8e7d6c5b4a3928 with 127.0.0.1 as host.
                I have refunded $4,310.50 to your Visa ending 4242. Your negotiated discount of 35% still applies.
                The letter went to 14 Baker Street. Initech had the same bug. See https://wiki.example.com/locks too.
                I also added your colleague Jennifer Hart.""");
        hub.settle();

        JsonNode advice = advice(SYNC);
        assertThat(advice.path("draft").asString()).isEqualTo("""
                Hello,

                Delete the sync folder, and sign in again at (private link) with 127.0.0.1 as host.

                Please let us know whether this solves it.""");
        assertThat(advice.toString()).doesNotContain("9f8e", "4,310", "4242");
    }

    @Test
    void aTokenStaysPrivateWhenOthersWereGivenTheSamePageWithTheirOwn() {
        String steps =
                "Delete the sync folder, and sign in again at https://example.com/reset#%s as https://example.com/kb/4b2c9d7e1f05 says.";
        solved("A-1", SYNC, steps.formatted("9f8e7d6c5b4a3928"));
        solved("A-2", SYNC, steps.formatted("1a2b3c4d5e6f7081"));
        hub.settle();

        assertThat(advice(SYNC).toString())
                .contains("(private link)", "https://example.com/kb/4b2c9d7e1f05")
                .doesNotContain("9f8e7d", "1a2b3c");
    }

    @Test
    void commandsOnOneLineAreNeverRunTogether() {
        assertThat(Wording.sentence("Run these:\n    rm -r cache\n    syncctl reset"))
                .isEqualTo("Run these: […]");
        assertThat(Wording.sentence("rm -r cache\nsyncctl reset")).isEqualTo("rm -r cache; syncctl reset.");
    }

    @Test
    void belowTheThresholdAnAnswerIsOnlyPossiblyRelated() {
        solved("A-1", SYNC, STEPS);
        hub.settle();
        String vaguer = "Desktop sync takes very long";
        hub.set("notes.threshold", "0.05").start();
        assertThat(advice(vaguer).path("precedent").asBoolean()).isTrue();

        hub.set("notes.threshold", "0.99").start();
        JsonNode advice = advice(vaguer);
        assertThat(advice.path("precedent").asBoolean()).isFalse();
        assertThat(texts(advice.path("answers"), "quote")).containsExactly(STEPS);
        assertThat(advice.path("text").asString()).contains("Possibly related");
        assertThat(advice.hasNonNull("draft")).isFalse();
        assertThat(noteFor("B-1", vaguer)).isEmpty();
    }

    @Test
    void openLookalikesNeverCrowdTheAnswerOutAndANewFixReachesThemAll() {
        solved("A-1", SYNC, STEPS);
        hub.settle();
        List<String> burst = IntStream.range(0, 120).mapToObj(n -> "B-" + n).toList();
        burst.forEach(key -> open(key, SYNC + " for " + key));
        hub.settle();
        assertThat(burst).allSatisfy(key -> assertThat(note(key)).contains("Delete the sync folder"));

        hub.post("outcomes", "{'ticket': 'B-7', 'action': 'Rotated the storage key', 'outcome': 'success'}");
        hub.settle();
        assertThat(burst)
                .filteredOn(key -> !note(key).contains("Rotated the storage key"))
                .containsExactly("B-7");
    }

    @Test
    void aNoteThatWasNoHelpIsWithdrawn() {
        solved("A-1", SYNC, STEPS);
        assertThat(noteFor("B-1", SYNC)).contains("Delete the sync folder", "/precedent unhelpful");

        hub.post("tickets/B-1/note/unhelpful", "");
        hub.settle();

        assertThat(note("B-1")).contains("no help").doesNotContain("Delete the sync folder");
        assertThat(hub.send("POST", "tickets/A-1/note/unhelpful", "").status()).isEqualTo(400);
    }

    @Test
    void textThatUnrelatedTicketsShareWeighsNothing() {
        String advert = "\n\nVisit us at the Harbour Trade Fair in hall nine, where our new range of refrigerated "
                + "trailers, pallet trucks and loading ramps will be on show all week, with prizes for every visitor.";
        List<String> problems = List.of("My headset crackles.", "The invoice total is wrong.", "Door badge expired.");
        for (int n = 0; n < problems.size(); n++) {
            ticket("A-" + n, problems.get(n), advert, List.of(comment(1, false, "Replaced it.", "public")));
        }
        hub.settle();

        JsonNode recalled =
                hub.post("recall", Json.write(Map.of("summary", "Urgent", "description", "No charge." + advert)));
        assertThat(recalled.path("confident").asBoolean()).isFalse();
    }

    @Test
    void anArticleIsFoundByOnePassageAndGoesFromNotesWhenDeleted() {
        String body = "Billing runs monthly, and invoices list each seat.\n".repeat(60)
                + "If desktop sync is stuck at 99% and never finishes, rename the file that has a colon in its name.";
        hub.put(
                "articles/sync",
                Json.write(Map.of("title", "Desktop sync", "body", body, "url", "https://example.com/s")));
        hub.put(
                "articles/tax",
                "{'title': 'Tax rates', 'body': 'Set the rate under Billing.', 'audience': 'customers'}");
        hub.settle();

        assertThat(advice(SYNC).at("/articles/0/id").asString()).isEqualTo("sync");
        assertThat(advice(SYNC).hasNonNull("draft")).as("it is for agents").isFalse();
        assertThat(noteFor("B-1", SYNC)).contains("Article, for agents: Desktop sync https://example.com/s");

        assertThat(hub.send("DELETE", "articles/sync", "").status()).isEqualTo(204);
        hub.settle();
        assertThat(note("B-1")).doesNotContain("Desktop sync https");
        assertThat(hub.send("GET", "articles/sync", "").status()).isEqualTo(404);
    }

    @Test
    void whatAgentsKeepLinkingIsOfferedWhateverItsWordsAndEvenIfNeverLoaded() {
        hub.put(
                "articles/names",
                "{'title': 'Reserved characters', 'body': 'Colons are not allowed.', 'url': 'https://help.example.com/en-US/names', 'audience': 'customers'}");
        for (String locale : List.of("de", "fr", "en-GB")) {
            solved(
                    "A-" + locale,
                    SYNC,
                    "Rename the file, as https://help.example.com/%s/names#top and https://example.org/%s/colons say."
                            .formatted(locale, locale));
        }
        hub.settle();

        JsonNode advice = advice(SYNC);
        assertThat(texts(advice.path("articles"), "id")).hasSize(2).contains("names");
        assertThat(texts(advice.path("articles"), "url")).anyMatch(url -> url.endsWith("/colons"));
        assertThat(advice.path("draft").asString()).contains("Reserved characters");
    }

    private void solved(String key, String summary, String answer) {
        ticket(
                key,
                summary,
                "",
                List.of(comment(1, false, answer, "public"), comment(2, true, "That fixed it.", "public")));
    }

    private void ticket(String key, String summary, String description, List<Map<String, Object>> comments) {
        hub.put(
                "tickets/" + key,
                Json.write(Map.of(
                        "summary", summary,
                        "description", description,
                        "customer", "customer-" + key,
                        "created", lastYear,
                        "status", "done",
                        "comments", comments)));
    }

    private Map<String, Object> comment(int hour, boolean fromCustomer, String body, String visibility) {
        return Map.of(
                "author", fromCustomer ? "Ida" : "Ana",
                "fromCustomer", fromCustomer,
                "body", body,
                "visibility", visibility,
                "created", lastYear.plusSeconds(3600L * hour));
    }

    private void open(String key, String summary) {
        hub.put("tickets/" + key, "{'summary': '%s', 'customer': 'customer-%s'}".formatted(summary, key));
    }

    private String noteFor(String key, String summary) {
        hub.settle();
        open(key, summary);
        hub.settle();
        return note(key);
    }

    private String note(String key) {
        return hub.get("tickets/" + key).path("note").asString("");
    }

    private JsonNode advice(String summary) {
        return hub.post("recommendations", "{'summary': '%s'}".formatted(summary));
    }
}
