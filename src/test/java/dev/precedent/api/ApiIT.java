package dev.precedent.api;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The REST API of a hub without Jira. The tests share one hub, so each uses its own keys and subject. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ApiIT {
    private TestHub hub;

    @BeforeAll
    void start(@TempDir Path data) {
        hub = new TestHub(data).start();
    }

    @AfterAll
    void stop() {
        hub.close();
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /api/v1/status",
        "PUT, /api/v1/tickets/A-1",
        "POST, /api/v1/recall",
        "GET, /api/v1/nothing",
        "GET, /actuator/env",
        "POST, /mcp"
    })
    void everythingButHealthNeedsTheToken(String method, String path) {
        for (Map<String, String> headers : List.of(
                Map.<String, String>of(),
                Map.of("Authorization", "Bearer wrong"),
                Map.of("Authorization", "Bearer "))) {
            TestHub.Reply reply = hub.raw(method, path, new byte[0], headers);
            assertThat(reply.status()).isEqualTo(401);
            assertThat(reply.type()).startsWith("application/problem+json");
        }
        assertThat(hub.raw("GET", "/actuator/health/readiness", new byte[0], Map.of())
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PUT  | tickets/B-1       | {}                                                  | 400 | summary is required
            PUT  | tickets/B-1       | {'summary': 'x', 'created': 'yesterday'}            | 400 | created: "yesterday" is not an ISO 8601 time
            PUT  | tickets/B-1       | {'summary': 'x', 'status': 'closed'}                | 400 | status must be one of open, done
            PUT  | tickets/B-1       | {'summary': 'x', 'comments': [{'visibility': 'x'}]} | 400 | comments[0].visibility must be one of public, internal, restricted
            PUT  | tickets/B-1       | {'summary': ['x']}                                  | 400 | summary must be text
            PUT  | tickets/B-1       | {'summary': 'x'                                     | 400 | not valid JSON
            PUT  | tickets/B-1       | []                                                  | 400 | one JSON object
            PUT  | tickets/B-1       | null                                                | 400 | a JSON object
            GET  | tickets/B-1       | {}                                                  | 404 | There is no ticket B-1
            POST | outcomes          | {'ticket': 'B-1', 'action': 'x', 'outcome': 'success'} | 404 | There is no ticket B-1
            POST | outcomes          | {'ticket': 'B-1', 'action': 'x'}                    | 400 | outcome is required
            POST | recall            | {'summary': 'x', 'limit': 0}                        | 400 | limit must be from 1 to 100
            POST | recall            | {}                                                  | 400 | summary is required
            POST | releases          | {'fixedIssues': ['A-1']}                            | 400 | version is required
            POST | releases          | {'version': '1', 'fixedIssues': 'A-1'}              | 400 | fixedIssues must be a list
            PUT  | customers/c       | {'name': 'C', 'accountValue': -1}                   | 400 | accountValue must be a number from 0
            DELETE | messages/9 | {}                                                       | 404 | no failed message 9
            POST | messages/9/replay | {}                                                  | 404 | no failed message 9
            """)
    void badInputIsRefusedWithItsCause(String method, String path, String body, int status, String cause) {
        TestHub.Reply reply = hub.send(method, path, body);
        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.type()).startsWith("application/problem+json");
        assertThat(reply.json().path("detail").asString()).contains(cause).doesNotContain("dev.precedent", "jackson");
    }

    @Test
    void aTicketComesBackAsItWasPutApartFromItsRestrictedComments() {
        hub.put("tickets/C-1", """
                {'summary': 'Étiquette *non* imprimée 🖨', 'description': '<b>x</b>', 'customer': 'c1', 'created': '2024-05-01T12:00:00+02:00',
                 'comments': [{'author': 'a', 'fromCustomer': false, 'body': 'Restarted the spooler and it works now.', 'visibility': 'restricted'},
                              {'author': 'b', 'fromCustomer': true, 'body': 'Merci', 'created': '2024-05-02T10:00:00Z'}]}""");
        hub.settle();
        JsonNode ticket = hub.get("tickets/C-1");
        assertThat(Stream.of("summary", "description", "customer", "created", "status")
                        .map(field -> ticket.path(field).asString()))
                .containsExactly("Étiquette *non* imprimée 🖨", "<b>x</b>", "c1", "2024-05-01T10:00:00Z", "open");
        assertThat(texts(ticket.path("comments"), "body")).containsExactly("Merci");
        assertThat(ticket.path("experiences")).isEmpty();
    }

    @Test
    void recallFindsMeaningWithoutSharedWordsAndShowsOnlyWhatWasKnown() {
        hub.put("tickets/D-1", "{'summary': 'Cannot log in, password is rejected', 'created': '2024-01-01T00:00:00Z'}");
        hub.put("tickets/D-2", "{'summary': 'Chart colours are too pale', 'created': '2024-01-01T00:00:00Z'}");
        hub.settle();
        String ask = "{'summary': 'Authentication failure with valid credentials', 'limit': 1, 'asOf': '%s'}";
        assertThat(texts(
                        hub.post("recall", ask.formatted("2024-01-01T00:00:00.001Z"))
                                .path("matches"),
                        "key"))
                .containsExactly("D-1");
        assertThat(hub.post("recall", ask.formatted("2024-01-01T00:00:00Z")).path("matches"))
                .isEmpty();

        JsonNode unrelated = hub.post("recall", "{'summary': 'Please send a quote for twenty seats'}");
        assertThat(unrelated.path("confident").booleanValue()).isFalse();
        assertThat(unrelated.path("matches"))
                .as("listed even when not confident")
                .isNotEmpty();
        assertThat(hub.post("recommendations", "{'summary': 'Please send a quote for twenty seats'}")
                        .path("text")
                        .asString())
                .contains("No precedent");
    }

    @Test
    void anExperienceIsFoundByItsOwnWordsOnlyOnceItIsKnown() {
        hub.put("tickets/E-1", "{'summary': 'Nothing happens', 'created': '2020-01-01T00:00:00Z'}");
        hub.put("tickets/E-2", "{'summary': 'Spooler question', 'created': '2020-01-01T00:00:00Z'}");
        hub.post(
                "outcomes",
                "{'ticket': 'E-1', 'action': 'Flushed the zebra label spooler queue', 'outcome': 'success'}");
        hub.settle();
        assertThat(hub.recall("zebra label spooler queue")).startsWith("E-1");
        assertThat(texts(
                        hub.post("recall", "{'summary': 'zebra label spooler queue', 'asOf': '2021-01-01'}")
                                .path("matches"),
                        "key"))
                .startsWith("E-2");
    }

    @Test
    void aRecordedFailureOutranksTheThreadAndSurvivesAnUpdate() {
        String ticket = """
                {'summary': 'Barcode scanner drops its Bluetooth pairing', 'customer': 'Tern Logistics', 'status': 'done', 'resolution': 'Fixed',
                 'created': '2024-02-01T00:00:00Z', 'comments': [
                   {'author': 'a', 'body': 'Updated the scanner firmware for Tern Logistics.', 'created': '2024-02-02T00:00:00Z'},
                   {'author': 'b', 'fromCustomer': true, 'body': 'That fixed it, our Oslo depot is happy.', 'created': '2024-02-03T00:00:00Z'}]}""";
        String ask = "{'summary': 'Scanner keeps losing Bluetooth pairing', 'customer': 'other'}";
        hub.put("tickets/F-1", ticket);
        hub.settle();
        assertThat(hub.post("recommendations", ask).path("text").asString())
                .contains("Worked (1 of 1): Updated the scanner firmware")
                .doesNotContain("Tern", "Oslo");

        hub.post("outcomes", "{'ticket': 'F-1', 'action': 'Update the scanner firmware', 'outcome': 'failure'}");
        hub.put("tickets/F-1", ticket);
        hub.settle();
        JsonNode advice = hub.post("recommendations", ask);
        assertThat(advice.path("actions")).isEmpty();
        assertThat(texts(advice.path("avoid"), "action")).containsExactly("Update the scanner firmware");
        assertThat(hub.post("recommendations", ask.replace("}", ", 'memory': false}"))
                        .toString())
                .doesNotContain("F-1", "firmware");
    }

    @Test
    void aHugeLogOrOddCharactersDoNoHarm() {
        hub.put(
                "tickets/G-1",
                "{'summary': 'Kernel panic \\ud83d \\u0000', 'description': '%s'}"
                        .formatted("at a.b.C.d(C.java:1) ".repeat(50_000)));
        hub.settle();
        assertThat(hub.recall("kernel panic \\ud83d")).startsWith("G-1");
        assertThat(hub.post("recall", "{'summary': '*:* AND ( the'}").path("matches"))
                .isNotEmpty();
        assertThat(hub.status().path("failed").asInt()).isZero();
    }
}
