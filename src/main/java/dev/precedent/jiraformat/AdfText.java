package dev.precedent.jiraformat;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.text.Markup;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/** Atlassian Document Format, the rich text of Jira Cloud's API v3, as plain text. */
final class AdfText {
    private AdfText() {}

    static String plain(JsonNode document) {
        return Markup.tidy(text(document));
    }

    private static String text(JsonNode node) {
        JsonNode attributes = node.path("attrs");
        return switch (Json.text(node.path("type"))) {
            case "text" -> Json.text(node.path("text"));
            case "hardBreak", "rule" -> "\n";
            case "mention" -> "@user";
            case "emoji", "status" -> Json.text(attributes.path("text"));
            case "inlineCard" -> Json.text(attributes.path("url"));
            case "blockCard", "embedCard" -> Json.text(attributes.path("url")) + "\n";
            case "date" -> date(Json.text(attributes.path("timestamp")));
            case "codeBlock" -> Markup.code(children(node));
            case "blockquote" -> Markup.quote(children(node));
            case "listItem", "taskItem", "decisionItem" -> "- " + children(node).strip() + "\n";
            case "tableRow" ->
                node.path("content")
                        .valueStream()
                        .map(cell -> children(cell).strip())
                        .collect(joining(" | ", "", "\n"));
            case "paragraph", "heading" -> children(node) + "\n";
            default -> children(node);
        };
    }

    private static String children(JsonNode node) {
        // A loop, since documents nest deeply and a stream would cost many stack frames for each level.
        StringBuilder text = new StringBuilder();
        for (JsonNode child : node.path("content")) {
            text.append(text(child));
        }
        return text.toString();
    }

    private static String date(String millis) {
        return millis.matches("\\d{1,14}") ? Times.day(Instant.ofEpochMilli(Long.parseLong(millis))) : "";
    }
}
