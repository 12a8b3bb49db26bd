package dev.precedent.memory;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Customer memory and recommendations through the API. The tests share one hub, so each has its own customer. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MemoryIT {
    private TestHub hub;

    @BeforeAll
    void start(@TempDir Path data) {
        hub = new TestHub(data).start();
    }

    @AfterAll
    void stop() {
        hub.close();
    }

    @Test
    void aBriefHasFiveToEightLinesEachWithItsSource() {
        hub.put("customers/tern", "{'name': 'Tern Logistics', 'accountValue': 48000, 'tier': 'Gold'}");
        assertThat(brief("tern")).hasSize(5);
        hub.put("tickets/A-1", """
                {'summary': 'Labels print blank', 'description': 'We run version 2.1 on Ubuntu 22.04. We prefer e-mail. Our time zone is CET.',
                 'customer': 'tern', 'created': '2025-03-03T09:00:00Z', 'status': 'done', 'resolution': 'Done', 'comments': [
                  {'author': 'Ana', 'body': 'Reinstalled the driver; no change. Credit of 50 EUR approved by Dana Okafor.', 'created': '2025-03-04T09:00:00Z'}]}""");
        hub.put("tickets/A-2", """
                {'summary': 'Labels blank again', 'description': 'This is unacceptable. Please call me instead.', 'version': '2.2',
                 'customer': 'tern', 'created': '2025-04-07T09:00:00Z', 'comments': [
                  {'author': 'Ana', 'body': 'We will send a new printer by Friday.', 'visibility': 'public', 'created': '2025-04-07T10:00:00Z'}]}""");
        hub.settle();

        assertThat(String.join("\n", brief("Tern Logistics")).replaceAll("waited [\\d,]+ days", "waited long"))
                .isEqualTo("""
                CONFLICT: prefers phone (7 Apr 2025, A-2), but earlier: prefers e-mail (3 Mar 2025, A-1).
                Tern Logistics: Gold tier; account value 48,000 (account list). Good to know: is in the time zone CET (A-1).
                Set-up: runs version 2.2 (A-2), up from 2.1 (3 Mar 2025, A-1); runs on Ubuntu 22.04 (A-1).
                Open promises: Ana promised to "send a new printer by Friday" (overdue since 11 Apr 2025, A-2).
                Decided: "Credit of 50 EUR approved by Dana Okafor." (approver Dana Okafor, 4 Mar 2025, A-1).
                Already tried, and failed: Reinstalled the driver (A-1).
                Frustration: 4 of 5, wrote "unacceptable"; waited long (A-2); over time 1, 4.
                Last contact: Tern Logistics wrote: "Labels blank again. This is unacceptable. Please call me instead." (7 Apr 2025, A-2); \
                Ana wrote: "We will send a new printer by Friday." (7 Apr 2025, A-2).""");
        JsonNode lines = hub.get("customers/tern/brief").path("lines");
        assertThat(lines).allSatisfy(line -> assertThat(line.path("sources")).isNotEmpty());

        hub.post("memories/" + lines.at("/0/memories/1").asString() + "/retire", "{}");
        hub.post("memories/" + lines.at("/3/memories/0").asString() + "/correct", "{'kept': true}");
        hub.post("memories/" + lines.at("/6/memories/0").asString() + "/correct", "{'level': 2, 'by': 'Ana'}");
        assertThat(String.join("\n", brief("tern")))
                .contains("prefers phone", "Open promises: none", "2 of 5, says Ana")
                .doesNotContain("CONFLICT");
    }

    @Test
    void memoriesAreRetainedAndRecalledByCustomerTypeAndQuery() {
        Stream.of(
                        "'type': 'fact', 'text': 'Wren prefers e-mail.', 'at': '2025-01-01', 'source': 'CRM'",
                        "'type': 'fact', 'text': 'Wren prefers e-mail.', 'at': '2025-01-01', 'source': 'CRM'",
                        "'type': 'fact', 'text': 'Prefers phone calls.', 'at': '2025-02-01'",
                        "'type': 'fact', 'text': 'Invoices must carry a purchase order number.'",
                        "'type': 'policy', 'text': 'Wren may pay 30 days late.', 'approver': 'Finance'")
                .forEach(memory -> hub.post("memories", "{'customer': 'wren', " + memory + "}"));
        IntStream.rangeClosed(1, 12)
                .forEach(n -> hub.post(
                        "memories",
                        "{'customer': 'wren', 'type': 'turn', 'side': 'customer', 'at': '2025-03-01', 'text': 'Turn "
                                + n + "'}"));
        hub.post("memories", "{'customer': 'lark', 'type': 'fact', 'text': 'Lark is billed yearly.'}");

        assertThat(recall("'type': 'fact'")).hasSize(3);
        assertThat(recall("'type': 'turn'"))
                .hasSize(10)
                .startsWith("Turn 3", "Turn 4")
                .endsWith("Turn 12");
        assertThat(recall("'query': 'what do they need on their bills?'"))
                .startsWith("Invoices must carry a purchase order number.")
                .doesNotContain("Lark is billed yearly.", "Turn 3");
        assertThat(brief("wren").get(0))
                .startsWith("CONFLICT: Prefers phone calls")
                .contains("prefers e-mail (1 Jan 2025, CRM)");
    }

    @Test
    void aRecommendationHasSixPartsAndARecordedFailureChangesTheNextOne() {
        Stream.of("Rotated the webhook secret", "Regenerated the webhook secret", "Allowed our address in the firewall")
                .forEach(action -> {
                    String key = "B-" + action.charAt(1);
                    hub.put(
                            "tickets/" + key,
                            "{'summary': 'Webhook deliveries are rejected with 401', 'customer': 'c" + key + "'}");
                    hub.post(
                            "outcomes",
                            "{'ticket': '%s', 'action': '%s', 'outcome': 'success'}".formatted(key, action));
                });
        hub.settle();
        String ask = "{'summary': 'Our webhook calls get a 401'}";

        JsonNode advice = hub.post("recommendations", ask);
        assertThat(advice.path("parts").propertyNames())
                .containsExactly("understanding", "experience", "action", "why", "confidence", "verify");
        assertThat(advice.path("text").asString())
                .contains("It worked on 2 of the 2 similar tickets", "Medium: it rests on only 2 tickets");
        assertThat(texts(advice.at("/parts/action/0/sources"))).containsExactlyInAnyOrder("B-o", "B-e");

        hub.post("outcomes", "{'ticket': 'B-e', 'action': 'Renewed the webhook secret', 'outcome': 'failure'}");
        hub.settle();
        assertThat(hub.post("recommendations", ask).at("/parts/action/0/text").asString())
                .startsWith("Allowed our address");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GET  | customers/nobody/brief | {}                                                               | 404 | There is no customer nobody
            POST | memories               | {'customer': 'x', 'text': 'x'}                                   | 400 | type must be one of
            POST | memories               | {'customer': 'x', 'type': 'policy', 'text': 'x'}                 | 400 | approver is required
            POST | memories               | {'customer': 'x', 'type': 'promise', 'text': 'x'}                | 400 | side is required
            POST | memories               | {'customer': 'x', 'type': 'promise', 'text': 'x', 'side': 'desk', 'due': 'soon'} | 400 | due must be a date
            POST | memories               | {'customer': 'x', 'type': 'frustration', 'text': 'x', 'level': 9} | 400 | level must be from 1 to 5
            POST | memories/m1/retire     | {}                                                               | 404 | There is no memory m1
            POST | model/history          | {}                                                               | 400 | no language model is set
            POST | themes                 | {'themes': [{'label': '!'}]}                                     | 400 | must hold a letter
            """)
    void badInputIsRefusedWithItsCause(String method, String path, String body, int status, String cause) {
        TestHub.Reply reply = hub.send(method, path, body);

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.json().path("detail").asString()).contains(cause);
    }

    private List<String> brief(String customer) {
        return texts(
                hub.get("customers/" + customer.replace(" ", "%20") + "/brief").path("lines"), "text");
    }

    private List<String> recall(String request) {
        return texts(
                hub.post("memories/recall", "{'customer': 'wren', " + request + "}")
                        .path("memories"),
                "text");
    }
}
