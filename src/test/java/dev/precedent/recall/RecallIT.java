package dev.precedent.recall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.Embedder;
import dev.precedent.search.SearchText;
import dev.precedent.search.Vectors;
import dev.precedent.support.TestHub;
import dev.precedent.ticket.Tickets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Ranking and confidence with the real model, on desks from twenty tickets to one that is all the same problem. */
class RecallIT {
    private static final List<String> SMALL_DESK = List.of(
            "Export of the shipments report fails with 504",
            "Cannot log in, password is rejected",
            "Invoice shows the wrong VAT rate",
            "Labels print upside down",
            "Mobile app crashes when scanning a barcode",
            "Webhook deliveries arrive twice",
            "Dashboard is slow on Monday mornings",
            "Cannot add a second warehouse",
            "Notification e-mails land in spam",
            "Date picker shows the wrong week",
            "API returns 429 for a single request",
            "Tracking link opens a blank page",
            "CSV import drops leading zeros",
            "Two-factor codes are refused",
            "Search does not find archived orders",
            "Currency conversion rounds down",
            "User cannot be removed from a team",
            "Map does not load in Safari",
            "Stock level goes negative after a return",
            "Logo is blurry on packing slips");

    @TempDir
    Path data;

    @Test
    void aDeskOfTwentySpeaksOnItsOwnProblemsAndIsSilentOnOthers() {
        try (TestHub hub = smallDesk(new TestHub(data))) {
            Map.of(
                            "Shipments report export gives a 504 gateway timeout", "A-0",
                            "Our labels come out of the printer upside down", "A-3",
                            "App crashes as soon as I scan a barcode", "A-4",
                            "Leading zeros are lost when importing a CSV", "A-12")
                    .forEach((problem, key) ->
                            assertThat(spoken(hub, problem, "")).as(problem).hasValue(key));
            assertThat(List.of(
                            "How do I change my billing address?",
                            "Please add a dark theme",
                            "The report has a typo in its heading",
                            "Mobile app drains the battery",
                            "Cannot add a comment to an order",
                            "error"))
                    .allSatisfy(problem ->
                            assertThat(spoken(hub, problem, "")).as(problem).isEmpty());
        }
    }

    @Test
    void jiraMarkupALongLogAndASignatureChangeNothing() {
        try (TestHub hub = smallDesk(new TestHub(data))) {
            String words =
                    "Since this morning every label for our parcels is printed the wrong way up, on all of our printers.";
            String signature = "\n\nKind regards,\nMarta Quill\nInvoices, VAT and Currency Conversion\nHarbor Mills";
            double plain = confidence(hub, words);

            assertThat(confidence(hub, "h2. " + words.replace("label", "*label*") + signature))
                    .isEqualTo(plain);
            assertThat(spoken(
                            hub,
                            "Labels upside down",
                            words + "\n{code}\n" + "at webhook.Delivery.send(Delivery.java:12)\n".repeat(25_000)
                                    + "{code}"))
                    .hasValue("A-3");
        }
    }

    @Test
    void aProblemReportedEightyTimesIsStillRecalledAndAnOldFixIsNotBuried() {
        try (TestHub hub = smallDesk(new TestHub(data))) {
            IntStream.range(0, 80)
                    .forEach(n -> hub.put(
                            "tickets/B-" + n,
                            "{'summary': 'Password reset mail does not arrive for user %d'}".formatted(n)));
            hub.put(
                    "tickets/OLD-1",
                    "{'summary': 'Password reset link has expired when clicked', 'created': '2015-01-01T00:00:00Z'}");
            hub.settle();

            assertThat(spoken(hub, "The password reset mail never arrives", ""))
                    .get()
                    .asString()
                    .startsWith("B-");
            assertThat(spoken(hub, "Link to reset the password is already expired when clicked", ""))
                    .hasValue("OLD-1");
        }
    }

    @Test
    void aTemplateThatEveryTicketSharesIsNoReasonToSpeak() {
        String form =
                "Thank you for contacting us through the web form. Please describe your request below, and do not include passwords. Our team answers on working days between nine and five.";
        try (TestHub hub = new TestHub(data).start()) {
            IntStream.range(0, 60)
                    .forEach(n -> hub.put(
                            "tickets/A-" + n,
                            "{'summary': 'Web form: %s', 'description': '%s'}"
                                    .formatted(SMALL_DESK.get(n % 20), form)));
            hub.settle();

            assertThat(spoken(hub, "Web form: Please add a dark theme", form)).isEmpty();
            assertThat(spoken(hub, "Web form: Our labels are printed upside down", form))
                    .isPresent();
        }
    }

    @Test
    void laterTicketsDoNotChangeWhatWasKnownBefore() {
        try (TestHub hub = smallDesk(new TestHub(data))) {
            String question = "{'summary': 'Report export times out', 'asOf': '2024-06-01T00:00:00Z'}";
            JsonNode before = hub.post("recall", question);
            IntStream.range(0, 30)
                    .forEach(n ->
                            hub.put("tickets/B-" + n, "{'summary': 'Report export number %d times out'}".formatted(n)));
            hub.settle();

            assertThat(hub.post("recall", question)).isEqualTo(before);
        }
    }

    @Test
    void changingToTheMultilingualModelEmbedsAgainAndNeverMixesVectors() {
        String german = "Die Etiketten werden verkehrt herum gedruckt";
        try (TestHub hub = smallDesk(new TestHub(data))) {
            Map<String, String> multilingual =
                    Map.of("precedent.embedding.model", "multilingual", "precedent.embedding.folder", "");
            assertThat(spoken(hub, german, "")).isEmpty();

            try (Hub guest = Hub.start(DataFolder.visit(data), new Hub.Launch(Role.GUEST, multilingual))) {
                assertThat(guest.get(Recall.class).similarTo(new SearchText(german, ""), null, 5))
                        .isEmpty();
                assertThat(guest.get(Problems.class).current())
                        .singleElement()
                        .asString()
                        .contains("another embedding model");
            }
            hub.set("embedding.model", "multilingual")
                    .set("embedding.folder", "")
                    .start()
                    .settle();

            assertThat(hub.recall(german)).first().isEqualTo("A-3");
            assertThat(hub.recall("パスワードが拒否されてログインできません")).first().isEqualTo("A-1");
            assertThat(hub.part(Ledger.class).column(String.class, "select model from vector"))
                    .hasSize(SMALL_DESK.size())
                    .containsOnly(hub.part(Embedder.class).model());
        }
    }

    @Test
    void unchangedTextIsNeverEmbeddedTwice() {
        try (TestHub hub = smallDesk(new TestHub(data))) {
            // A vector that no model would give: it survives only if nothing embeds that text again.
            Ledger ledger = hub.part(Ledger.class);
            String labels =
                    Vectors.problemId(hub.part(Tickets.class).require("A-3").id());
            ledger.update(
                    "update vector set data = (select data from vector where document_id = ?) where document_id = ?",
                    Vectors.problemId(hub.part(Tickets.class).require("A-1").id()),
                    labels);

            hub.put(
                    "tickets/A-3",
                    "{'summary': 'Labels print upside down', 'status': 'done', 'comments': [{'body': 'Thanks'}]}");
            hub.put("tickets/B-1", "{'summary': 'Labels print upside down'}");
            hub.settle();

            assertThat(ledger.count(
                            "select count(*) from vector where data = (select data from vector where document_id = ?)",
                            labels))
                    .isEqualTo(3);
        }
    }

    private static TestHub smallDesk(TestHub hub) {
        hub.start();
        IntStream.range(0, SMALL_DESK.size())
                .forEach(n -> hub.put(
                        "tickets/A-" + n,
                        "{'summary': '%s', 'created': '2024-01-%02dT10:00:00Z'}".formatted(SMALL_DESK.get(n), n + 1)));
        hub.settle();
        return hub;
    }

    private static double confidence(TestHub hub, String description) {
        return ask(hub, "Labels upside down", description)
                .at("/matches/0/confidence")
                .asDouble();
    }

    private static Optional<String> spoken(TestHub hub, String summary, String description) {
        return Optional.of(ask(hub, summary, description))
                .filter(reply -> reply.path("confident").booleanValue())
                .map(reply -> reply.at("/matches/0/key").asString());
    }

    private static JsonNode ask(TestHub hub, String summary, String description) {
        return hub.post("recall", Json.write(Map.of("summary", summary, "description", description)));
    }
}
