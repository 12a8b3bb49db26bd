package dev.precedent.conversation;

import static dev.precedent.support.TestHub.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import dev.precedent.support.Canaries;
import dev.precedent.support.ScriptedModel;
import dev.precedent.support.Signing;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConversationsIT {
    private static final String DIALLER_SECRET = "dial-secret";

    private final List<Map<String, String>> dialled = new CopyOnWriteArrayList<>();
    private ScriptedModel model;
    private HttpServer dialler;
    private TestHub hub;

    @BeforeAll
    void start(@TempDir Path data) throws IOException {
        model = new ScriptedModel();
        dialler = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        dialler.createContext("/", exchange -> {
            try (exchange) {
                var headers = exchange.getRequestHeaders();
                dialled.add(Map.of(
                        "body",
                        new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                        "prefix",
                        headers.getFirst("webhook-id") + "." + headers.getFirst("webhook-timestamp") + ".",
                        "signature",
                        headers.getFirst("webhook-signature")));
                exchange.sendResponseHeaders(dialled.size() == 1 ? 503 : 204, -1);
            }
        });
        dialler.start();
        says("Hello.");
        hub = new TestHub(data)
                .set("mode", "live")
                .set("llm.url", model.url())
                .set("llm.model", "scripted")
                .set("dialler.url", "http://127.0.0.1:" + dialler.getAddress().getPort() + "/dial?line=1")
                .set("dialler.secret", DIALLER_SECRET)
                .start();
        Canaries.plant(hub);
    }

    @AfterAll
    void stop() {
        hub.close();
        model.close();
        dialler.stop(0);
    }

    @Test
    void supportKnowsTheCustomerAndTheModelIsShownNothingInternal() {
        JsonNode started = hub.post("conversations", "{'customer': 'acme'}");
        long id = started.path("id").asLong();
        hub.post("conversations/" + id + "/turns", "{'speaker': 'note', 'text': 'NOTEWORD'}");
        says("How many rows does the report have?");

        JsonNode first = say(id, "The report export fails with 504 again");

        assertThat(started.path("recalled").toString())
                .as("staff see it all beside the transcript")
                .contains("internalworker", "987,654");
        assertThat(prompts())
                .contains("lear the browser cache", "Raised the proxy timeout", "Prefers e-mail", "That did not help")
                .doesNotContain(Canaries.secret());
        assertThat(first.path("reply").asString())
                .contains("How many rows", "PostgreSQL 14", "MySQL 8", "Which is right");
        assertThat(first.path("recalled")
                        .valueStream()
                        .filter(item -> item.toString().contains("OTHERWORD")))
                .isNotEmpty()
                .allMatch(item -> item.path("internal").booleanValue());
        assertThat(say(id, "About 90,000").path("reply").asString())
                .as("asked once")
                .doesNotContain("MySQL");
    }

    @Test
    void withMemoryOffNothingIsRecalledOrLearned() {
        JsonNode started = hub.post("conversations", "{'customer': 'acme', 'memory': false}");
        says("I see.");

        JsonNode turn = say(started.path("id").asLong(), "We use Okta.");
        JsonNode ended = end(started.path("id").asLong(), "{}");

        assertThat(turn.path("recalled")).isEmpty();
        assertThat(turn.path("reply").asString()).isEqualTo("I see.");
        assertThat(prompts()).doesNotContain("browser cache", "PostgreSQL");
        assertThat(ended.path("ticket").isNull()).isTrue();
        assertThat(memories("acme")).doesNotContain("Okta");
    }

    @Test
    void adviceThatFailedEvenInternallyIsRepairedAndAModelThatInsistsIsNotHeard() {
        long id = hub.post("conversations", "{'customer': 'acme'}").path("id").asLong();
        says("Please restart the internalworker.", "Which browser do you use?");
        assertThat(say(id, "It is slow").path("reply").asString()).startsWith("Which browser");

        says("Good news: this is fixed in the next release.");
        JsonNode turn = say(id, "When will it work?");

        assertThat(turn.path("reply").asString()).startsWith("Sorry, I cannot answer");
        assertThat(turn.path("degraded").asString()).contains("failed the checks");
        assertThat(texts(turn.path("turns"), "text")).contains("When will it work?");
    }

    @Test
    void aTranscriptIsExtractedOnceAndNothingIsLearnedFromTheAssistant() {
        hub.post(
                "themes",
                "{'themes': [{'label': 'label_printing', 'description': 'Shipping labels print wrongly or upside down'}]}");
        String call = """
                {'id': 'call-1', 'customer': 'birch', 'turns': [
                  {'speaker': 'customer', 'text': 'Our shipping labels print upside down. This is unacceptable.'},
                  {'speaker': 'customer', 'text': 'We run version 2.1. Frankly it is too expensive for that.'},
                  {'speaker': 'agent', 'text': 'Please reinstall the printer driver.', 'by': 'Sam'},
                  {'speaker': 'customer', 'text': 'That did not help.'},
                  {'speaker': 'agent', 'text': 'Please update the firmware. I will send you the manual.', 'by': 'Sam'},
                  {'speaker': 'assistant', 'text': 'Please rotate the template. We will refund you by Friday.'},
                  {'speaker': 'customer', 'text': 'That fixed it.'}]}""";

        JsonNode posted = hub.post("transcripts", call);
        assertThat(hub.post("transcripts", call).path("id")).isEqualTo(posted.path("id"));
        hub.settle();

        List<String> learned = hub.post("memories/recall", "{'customer': 'birch'}")
                .path("memories")
                .valueStream()
                .filter(memory -> !memory.path("type").asString().equals("turn"))
                .map(JsonNode::toString)
                .toList();
        assertThat(String.join("\n", learned))
                .contains(
                        "runs version 2.1",
                        "einstall the printer driver.\\\" did not work",
                        "send you the manual",
                        "\"kept\":false",
                        "unacceptable",
                        "objected on price",
                        posted.path("ticket").asString())
                .doesNotContain("refund", "template", "\"outcome\":\"success\"");
        assertThat(hub.get("tickets/" + posted.path("ticket").asString())
                        .at("/tags/0/label")
                        .asString())
                .isEqualTo("label_printing");
        assertThat(hub.post("recommendations", "{'summary': 'Shipping labels print upside down', 'customer': 'acme'}")
                        .path("text")
                        .asString())
                .contains("einstall the printer driver")
                .doesNotContain("unacceptable");
        assertThat(hub.post("conversations", "{'customer': 'birch'}")
                        .path("recalled")
                        .toString())
                .as("the last turns")
                .contains("rotate the template");
    }

    @Test
    void thePlaybookIsCountedByOutcomeAndReachesTheModelOnlyOnceApproved() {
        String pitch =
                "{'mode': 'sales', 'customer': '%s', %s 'turns': [{'speaker': 'customer', 'text': 'That is too expensive.'}, {'speaker': 'agent', 'text': '%s'}]}";
        hub.post(
                "transcripts",
                pitch.formatted(
                        "Cedarworks",
                        "'deal': 'won',",
                        "Cedarworks can start with five seats, and add more as the team grows."));
        long undecided = hub.post(
                        "transcripts",
                        pitch.formatted(
                                "Dune", "", "Dune can start with five seats, and add more when the team grows."))
                .path("id")
                .asLong();
        hub.post(
                "transcripts",
                pitch.formatted("Elm", "'deal': 'lost',", "Quality has its price, and nobody else complains."));
        end(undecided, "{'deal': 'advanced'}");
        JsonNode best = hub.get("playbook").at("/entries/0");
        assertThat(best.toString())
                .contains("five seats", "\"moved\":2,\"decided\":2")
                .doesNotContain("Cedarworks");
        long id = hub.post("conversations", "{'mode': 'sales', 'customer': 'Elm'}")
                .path("id")
                .asLong();
        says("I understand.");

        assertThat(say(id, "Hello again").path("recalled").toString())
                .contains("objected on price", "five seats", "moved the deal 2 of 2");
        assertThat(prompts()).contains("objected on price").doesNotContain("five seats");

        hub.post("playbook/" + best.path("id").asLong() + "/approve", "{'answer': 'You can start with five seats.'}");
        say(id, "It is still too expensive.");
        assertThat(prompts()).contains("You can start with five seats.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.1 | Yes, it works now.              | {}                        | done | fixed
            3.2 | It still fails.                 | {}                        | done | still_broken
            3.3 | Thanks, I hope that it works.   | {}                        | done | unknown
            3.4 | Wrong number.                   | {'result': 'not_reached'} | open | not_reached
            """)
    void aFollowUpOpensWithTheComplaintAndWritesItsResultToTheCallback(
            String version, String words, String stated, String state, String result) {
        String callback = callback(version);
        JsonNode started = hub.post("conversations", "{'callback': '" + callback + "'}");
        says("Thank you.");

        say(started.path("id").asLong(), words);
        assertThat(hub.post("conversations", "{'callback': '" + callback + "'}").path("id"))
                .as("one call at a time")
                .isEqualTo(started.path("id"));
        end(started.path("id").asLong(), stated);

        assertThat(started.at("/turns/0/text").asString())
                .contains("3 Feb 2025", "Scanner beeps " + version, "a fix in " + version);
        JsonNode after = hub.get("callbacks/" + callback);
        assertThat(after.path("state").asString() + " "
                        + after.at("/result/kind").asString())
                .isEqualTo(state + " " + result);
    }

    @Test
    void aWithdrawnReleaseStopsItsFollowUp() {
        String callback = callback("4.0");
        long id = hub.post("conversations", "{'callback': '" + callback + "'}")
                .path("id")
                .asLong();
        hub.post("releases/withdraw", "{'version': '4.0'}");
        hub.settle();

        assertThat(say(id, "So it is fixed?").path("reply").asString()).contains("withdrawn");
        assertThat(hub.send("POST", "conversations", "{'callback': '" + callback + "'}")
                        .json()
                        .path("detail")
                        .asString())
                .contains("is withdrawn");
    }

    @Test
    void theDiallerGetsASignedBriefAndItsTranscriptClosesTheCallback() {
        hub.post("releases", "{'version': '5.0', 'fixedIssues': ['A-1']}");
        hub.settle();
        String callback = callbackOf("5.0");

        hub.post("callbacks/" + callback + "/dial", "");
        hub.settle();

        assertThat(dialled)
                .as("sent again after the 503, with the same id")
                .hasSize(2)
                .extracting(request -> request.get("prefix").replaceFirst("\\..*", ""))
                .containsOnly(Json.MAPPER
                        .readTree(dialled.get(0).get("body"))
                        .path("id")
                        .asString());
        Map<String, String> request = dialled.get(1);
        assertThat(request.get("signature"))
                .isEqualTo("v1,"
                        + Base64.getEncoder()
                                .encodeToString(Signing.hmac(
                                        DIALLER_SECRET.getBytes(UTF_8),
                                        (request.get("prefix") + request.get("body")).getBytes(UTF_8))));
        assertThat(request.get("body"))
                .contains(callback, "10 Jan 2025", "a fix in 5.0", "Prefers e-mail")
                .doesNotContain(Canaries.secret());

        hub.post(
                "transcripts",
                "{'callback': '" + callback + "', 'turns': [{'speaker': 'customer', 'text': 'It works now.'}]}");
        assertThat(hub.get("callbacks/" + callback).at("/result/kind").asString())
                .isEqualTo("fixed");
    }

    @Test
    void aConversationThatWasLeftOpenIsEndedAndLearnedFrom() {
        long id = hub.post("conversations", "{'customer': 'fir'}").path("id").asLong();
        hub.post("conversations/" + id + "/turns", "{'text': 'We use Keycloak.', 'reply': false}");
        hub.part(Ledger.class).update("update conversation set active_at = 0 where id = ?", id);

        hub.part(Endings.class).endIdle();
        hub.settle();

        assertThat(memories("fir")).contains("signs in through Keycloak");
        assertThat(hub.send("POST", "conversations/" + id + "/turns", "{'text': 'More'}")
                        .json()
                        .path("detail")
                        .asString())
                .contains("has ended");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            conversations | {}                                                        | customer is required
            conversations | {'mode': 'follow_up', 'customer': 'acme'}                 | needs a callback
            conversations | {'callback': 'none'}                                      | There is no callback
            transcripts   | {'customer': 'acme', 'turns': []}                         | turns is required
            transcripts   | {'customer': 'acme', 'turns': [{'text': 'x'}]}            | speaker is required
            transcripts   | {'customer': 'acme', 'deal': 'won', 'turns': [{'speaker': 'note', 'text': 'x'}]} | deal to a sales conversation
            """)
    void badInputNamesItsCause(String path, String body, String cause) {
        assertThat(hub.send("POST", path, body).json().path("detail").asString())
                .contains(cause);
    }

    @Test
    void aPreviewLeavesOutACustomerWhoseCallbackIsInHand() {
        callback("6.0");
        String ticket =
                hub.get("callbacks/" + callbackOf("6.0")).at("/tickets/0").asString();
        JsonNode preview = hub.post("releases/preview", "{'version': '6.1', 'fixedIssues': ['" + ticket + "']}");
        assertThat(texts(preview.path("matches"), "ticket")).contains(ticket);
        assertThat(texts(preview.path("opened"))).doesNotContain(ticket);
    }

    private String callback(String version) {
        hub.put(
                "tickets/F-" + version,
                "{'summary': 'Scanner beeps %s', 'customer': 'firm %1$s', 'created': '2025-02-03T09:00:00Z'}"
                        .formatted(version));
        hub.settle();
        hub.post("releases", "{'version': '%s', 'fixedIssues': ['F-%1$s']}".formatted(version));
        hub.settle();
        return callbackOf(version);
    }

    private String callbackOf(String version) {
        return hub.get("callbacks")
                .path("callbacks")
                .valueStream()
                .filter(found -> found.path("release").asString().equals(version)
                        && found.path("state").asString().equals("open"))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asString();
    }

    /** The assistant's replies in turn; any other question gets an empty reading. */
    private void says(String... replies) {
        AtomicInteger asked = new AtomicInteger();
        model.script(request -> isTalk(request)
                ? ScriptedModel.says(
                        "{'reply': '" + replies[Math.min(asked.getAndIncrement(), replies.length - 1)] + "'}")
                : ScriptedModel.says("{'attempts': [], 'facts': []}"));
    }

    private String prompts() {
        return model.requests.stream()
                .filter(ConversationsIT::isTalk)
                .map(JsonNode::toString)
                .collect(joining("\n"));
    }

    private static boolean isTalk(JsonNode request) {
        return request.at("/messages/0/content").asString().startsWith("You are a company's automated");
    }

    private JsonNode say(long id, String text) {
        return hub.post("conversations/" + id + "/turns", "{'text': '" + text + "'}");
    }

    private JsonNode end(long id, String stated) {
        JsonNode ended = hub.post("conversations/" + id + "/end", stated);
        hub.settle();
        return ended;
    }

    private String memories(String customer) {
        return hub.post("memories/recall", "{'customer': '" + customer + "'}").toString();
    }
}
