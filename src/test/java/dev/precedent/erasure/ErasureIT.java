package dev.precedent.erasure;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.simulator.Flavour;
import dev.precedent.support.JiraTest;
import dev.precedent.support.ScriptedModel;
import dev.precedent.support.ScriptedServer;
import dev.precedent.support.TestDesk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ErasureIT extends JiraTest {
    /** Each stands in one kind of place. The index keeps stems, so they are found by their beginning, in any case. */
    private static final List<String> THEIRS = List.of(
            "quokka",
            "summarybilby",
            "fixwombat",
            "proofnumbat",
            "factdingo",
            "talkemu",
            "notekoala",
            "outcomegalah",
            "remarkcassowary",
            "pastedpossum",
            "failedwallaby",
            "commentechidna");

    @Test
    void nothingOfTheirsIsLeftInTheFolderOrInPrecedentsWritesAndOthersAreWhole() throws Exception {
        on(Flavour.CLOUD);
        try (ScriptedModel model = new ScriptedModel();
                ScriptedServer events = new ScriptedServer()) {
            model.script(request -> ScriptedModel.says("{\"reply\": \"I see.\"}"));
            events.answer(400, "");
            hub.set("llm.url", model.url())
                    .set("llm.model", "test")
                    .set("llm.patience", "1ms")
                    .set("events.url", events.url())
                    .set("events.secret", "secret");
            desk.solvedExport("SUP-1", "Acme");
            desk.old("SUP-2", "Quokka", TestDesk.EXPORT_PROBLEM + " summarybilby");
            desk.agentSays("SUP-2", "Rebuilt the fixwombat table.");
            site.comment(
                    "SUP-2", site.issue("SUP-2").at("/fields/reporter"), "That fixed it, proofnumbat.", false, null);
            desk.old("SUP-3", "Birch", "Yearly download breaks off");
            hub.start().awaitSynced(desk.jira, "SUP-1", "SUP-2", "SUP-3");
            String own = advised("Quokka");
            String other = advised("Cedar");
            String number = desk.note(other).replaceFirst("(?s).*(\\d)\\. [^\\n]*fixwombat.*", "$1");
            desk.agentSays(other, "/precedent worked " + number);
            hub.post("releases", "{'version': '2.3', 'fixedIssues': ['SUP-2', 'SUP-3']}");
            leaveTraces();
            hub.awaitSynced(desk.jira, other);
            assertThat(desk.tasks()).hasSize(2);
            assertThat(found()).containsExactlyInAnyOrderElementsOf(THEIRS);
            JsonNode birch = hub.get("customers/Birch/brief");

            JsonNode receipt = hub.send("DELETE", "customers/Quokka", "").json();
            hub.settle();
            assertThat(found()).isEmpty();
            assertThat(Stream.of("tickets", "comments", "conversations", "callbacks", "tasks")
                            .map(count -> receipt.path(count).asInt()))
                    .as(receipt.toString())
                    .containsExactly(4, 1, 2, 1, 1);
            assertThat(receipt.toString()).doesNotContainIgnoringCase("quokka");
            assertThat(hub.get("audit").toString()).contains(receipt.path("id").asString());
            assertThat(desk.notes(own)).isEmpty();
            assertThat(desk.note(other))
                    .contains("streaming")
                    .doesNotContain("fixwombat", "proofnumbat", "summarybilby", "SUP-2");
            assertThat(desk.tasks())
                    .singleElement()
                    .satisfies(task -> assertThat(task.toString()).contains("Birch"));
            assertThat(hub.get("customers/Birch/brief")).isEqualTo(birch);
            assertThat(texts(hub.get("tickets/Z-1").path("comments"), "body")).containsExactly("Mine stays.");

            // Jira still has their tickets, and the other helpdesk sends its own again.
            desk.agentSays("SUP-2", "Any news on fixwombat?");
            hub.set("jira.reconcile-every", "1").start();
            assertThat(hub.put("tickets/Q-1", "{'summary': 'summarybilby', 'customer': 'Quokka'}")
                            .path("stored")
                            .booleanValue())
                    .isFalse();
            otherHelpdesksTicket();
            awaitCalls(3, call -> call.parameter("fields", "").equals("created,updated,labels"));
            hub.settle();
            assertThat(hub.send("GET", "tickets/SUP-2", "").status()).isEqualTo(404);
            assertThat(found()).isEmpty();
        }
    }

    @Test
    void erasingAgainIsHarmlessAStrangerIsNotFoundAndWhatTheyRaiseLaterIsNew() {
        on(Flavour.CLOUD);
        startWithPrecedent();
        assertThat(hub.send("DELETE", "customers/Acne", "").status()).isEqualTo(404);
        assertThat(Stream.of(1, 2)
                        .map(time -> hub.send("DELETE", "customers/Acme", "")
                                .json()
                                .path("tickets")
                                .asInt()))
                .containsExactly(1, 0);
        assertThat(hub.send(
                                "POST",
                                "memories",
                                "{'customer': 'Acme', 'type': 'fact', 'text': 'Uses Firefox.', 'at': '2024-01-01T00:00:00Z'}")
                        .json()
                        .path("detail")
                        .asString())
                .contains("was erased");
        String later = desk.report("Acme", "We are back");
        hub.awaitSynced(desk.jira, later);
        assertThat(hub.status().path("tickets").asInt()).isEqualTo(1);
    }

    private void leaveTraces() {
        hub.put("customers/Quokka", "{'name': 'Quokka Pty', 'accountValue': 5}");
        hub.put("tickets/Q-1", "{'summary': 'Chart is blank', 'customer': 'Quokka'}");
        otherHelpdesksTicket();
        String fact = hub.post("memories", "{'customer': 'Quokka', 'type': 'fact', 'text': 'Runs factdingo.'}")
                .path("id")
                .asString();
        hub.post("memories/" + fact + "/annotate", "{'text': 'remarkcassowary'}");
        hub.post("outcomes", "{'ticket': 'Q-1', 'action': 'Tried outcomegalah', 'outcome': 'failure'}");
        hub.post("recommendations", "{'summary': 'pastedpossum', 'customer': 'Quokka'}");
        hub.post("tokens", "{'name': 'Quokka bot', 'role': 'agent', 'customer': 'Quokka'}");
        for (boolean ended : List.of(true, false)) {
            String path = "conversations/"
                    + hub.post("conversations", "{'customer': 'Quokka'}")
                            .path("id")
                            .asLong();
            hub.post(path + "/turns", "{'speaker': 'customer', 'text': 'Our talkemu is broken.'}");
            hub.post(path + "/turns", "{'speaker': 'note', 'text': 'notekoala'}");
            if (ended) {
                hub.post(path + "/end", "{}");
            }
        }
        hub.settle();
        // An earlier wording, which only old pages and segments still hold.
        hub.put("tickets/Q-1", "{'summary': 'Chart failedwallaby', 'customer': 'Quokka'}");
        hub.settle();
        hub.put("tickets/Q-1", "{'summary': 'Chart is blank again', 'customer': 'Quokka'}");
    }

    private void otherHelpdesksTicket() {
        hub.put("tickets/Z-1", """
                {'summary': 'Dark mode', 'customer': 'zenith', 'created': '2024-01-01T00:00:00Z', 'comments': [
                  {'author': 'Quokka', 'fromCustomer': true, 'body': 'Us too, commentechidna.', 'created': '2024-01-02T00:00:00Z'},
                  {'fromCustomer': true, 'body': 'Mine stays.', 'created': '2024-01-03T00:00:00Z'}]}""");
    }

    /** In the bytes of any file, and in the index's segments, whose stored words are compressed. */
    private List<String> found() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(data);
                var index = FSDirectory.open(data.resolve("index"));
                var reader = DirectoryReader.open(index)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> !file.toString().endsWith("lock"))
                    .toList()) {
                all.append(new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1));
            }
            for (int document = 0; document < reader.maxDoc(); document++) {
                all.append(reader.storedFields().document(document).get("words"));
            }
        }
        String text = all.toString().toLowerCase(Locale.ROOT);
        return THEIRS.stream()
                .filter(word -> text.contains(word.substring(0, Math.max(6, word.length() - 2))))
                .toList();
    }
}
