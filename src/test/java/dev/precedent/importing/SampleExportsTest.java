package dev.precedent.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Exports as real sites made them. */
@Tag("outside-data")
class SampleExportsTest {
    private static final Path SAMPLES = Path.of("../shared/data/formats");

    @ParameterizedTest
    @CsvSource({"jira-export.csv, 3, 2", "jira-export-es.csv, 1, 1", "jira-cloud-export.xml, 12, 28"})
    void everyRecordAndCommentIsRead(String file, int tickets, int comments) throws IOException {
        List<Ticket> read =
                Reading.of(SAMPLES.resolve(file), ImportOptions.NONE).tickets();
        assertThat(read).hasSize(tickets).first().matches(Ticket::done);
        assertThat(read.stream().flatMap(ticket -> ticket.comments().stream()))
                .hasSize(comments)
                .noneMatch(comment -> comment.body().contains("<p>"));
    }

    @Test
    void noTextOfARealAdfDocumentIsLost() {
        JsonNode document = Json.MAPPER.readTree(SAMPLES.resolve("adf-document.json"));
        ObjectNode issue = Json.object().put("key", "A-1");
        issue.putObject("fields").put("created", "2025-01-01").set("description", document);
        List<String> lines = document.findParents("text").stream()
                .filter(node -> node.path("type").asString("").equals("text"))
                .flatMap(node -> node.path("text").asString().lines().map(String::strip))
                .toList();
        assertThat(new IssueParser(Ticket.Origin.EXPORT, null).parse(issue).description())
                .contains(lines);
    }
}
