package dev.precedent.simulator;

import dev.precedent.common.Json;
import dev.precedent.jiraformat.WikiText;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** An issue of the simulated Jira as plain text, for the demo's output and for the links in notes. */
public final class Printout {
    private static final Pattern TICKET_LINK = Pattern.compile("\\[([^|\\[\\]]+)\\|[^|\\[\\]]+/browse/[^|\\[\\]]+]");

    private Printout() {}

    /** Wiki markup as Jira would show it, with each link to a ticket as its key. */
    public static String shown(JsonNode wiki) {
        return WikiText.plain(TICKET_LINK.matcher(Json.text(wiki)).replaceAll("$1"));
    }

    static String of(Site site, String key) {
        return site.find(key).map(Printout::of).orElse("The simulated Jira has no such issue.\n");
    }

    private static String of(JsonNode issue) {
        JsonNode fields = issue.path("fields");
        StringBuilder text = new StringBuilder("%s  %s\n%s, in the simulated Jira\n\n%s\n"
                .formatted(
                        Json.text(issue.path("key")),
                        Json.text(fields.path("summary")),
                        Json.text(fields.at("/status/name")),
                        shown(fields.path("description"))));
        for (JsonNode comment : fields.at("/comment/comments")) {
            text.append("\n--- %s, %s%s\n%s\n"
                    .formatted(
                            Json.text(comment.at("/author/displayName")),
                            Json.text(comment.path("created")),
                            comment.path("jsdPublic").asBoolean(true) ? "" : ", internal",
                            shown(comment.path("body"))));
        }
        return text.toString();
    }
}
