package dev.precedent.llm;

import static dev.precedent.support.TestDesk.EXPORT_PROBLEM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.simulator.Flavour;
import dev.precedent.support.ScriptedServer;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageModelIT {
    @Test
    void theModelsRecommendationJoinsTheNoteButItsFailureCostsOnlyThat(@TempDir Path data) throws IOException {
        try (ScriptedServer model = new ScriptedServer();
                TestDesk desk = new TestDesk(Flavour.CLOUD);
                TestHub hub = new TestHub(data)) {
            desk.solvedExport("SUP-1", "Acme");
            hub.beside(desk.jira)
                    .set("llm.url", model.url() + "/v1")
                    .set("llm.model", "test")
                    .start()
                    .awaitSynced(desk.jira, "SUP-1");
            assertThat(model.requests).as("loading history calls no model").isEmpty();

            model.answer(200, """
                    {"id": "1", "object": "chat.completion", "created": 1, "model": "test", "choices": [{"index": 0, "finish_reason": "stop",
                     "message": {"role": "assistant", "content": "Stream the export, as in SUP-1 [~admin]. SUP-777 says to buy more memory."}}]}""");
            String advised = desk.report("Birch", EXPORT_PROBLEM + ", mail jo@example.com");
            hub.awaitSynced(desk.jira, advised);
            assertThat(desk.note(advised))
                    .contains("Worked (1 of 1)", "Suggested by the language model: Stream the export, as in SUP-1")
                    .doesNotContain("SUP-777");
            assertThat(desk.notes(advised).get(0).path("body").asString()).doesNotContain("[~");
            assertThat(model.requests)
                    .singleElement()
                    .asString()
                    .contains("Switched the export to streaming")
                    .doesNotContain("jo@example.com", "Acme");

            for (Map.Entry<Integer, String> fault :
                    Map.of(500, "{}", 200, "<html>").entrySet()) {
                model.answer(fault.getKey(), fault.getValue());
                String plain = desk.report("Cedar", EXPORT_PROBLEM);
                hub.awaitSynced(desk.jira, plain);
                assertThat(desk.note(plain)).contains("Worked (1 of 1)").doesNotContain("Suggested");
                assertThat(hub.problems()).contains("language model");
            }
        }
    }
}
