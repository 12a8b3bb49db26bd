package dev.precedent.cli;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Jar;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** On a backup that the first release made of four tickets, after people had recorded, corrected and retired. */
class UpgradeIT {
    @Test
    void threadsAreReadAgainAndWhatPeopleSaidStays(@TempDir Path folder) throws Exception {
        Path backup = Path.of("src/test/resources/backups/schema-1-corrected.zip");
        Jar.Result restored = Jar.unpacked(folder)
                .run("restore", "--data", "desk", backup.toAbsolutePath().toString());
        assertThat(restored.exit()).as(restored.err()).isZero();

        try (TestHub hub = new TestHub(folder.resolve("desk")).start()) {
            hub.settle();

            assertThat(hub.get("tickets/U-1").at("/answer/quote").asString())
                    .as("the first release learned nothing from it")
                    .isEqualTo("Please upload the new certificate.");
            assertThat(answers(hub, "Single sign-on fails with a certificate error"))
                    .containsExactly("Please upload the new certificate.");

            JsonNode export = advice(hub, "Large export fails with 504");
            assertThat(texts(export.path("actions"), "action")).containsExactly("Enabled chunked transfer");
            assertThat(export.path("avoid")).as("it was retired").isEmpty();
            assertThat(answers(hub, "Invoice PDF is blank")).containsExactly("Regenerated the invoice");
            assertThat(answers(hub, "Labels print upside down"))
                    .as("corrected to a failure")
                    .isEmpty();
            assertThat(hub.get("messages?state=shadow").path("messages")).isEmpty();
        }
    }

    private static JsonNode advice(TestHub hub, String summary) {
        return hub.post("recommendations", "{'summary': '%s'}".formatted(summary));
    }

    private static List<String> answers(TestHub hub, String summary) {
        return texts(advice(hub, summary).path("actions"), "action");
    }
}
