package dev.precedent.simulator;

import dev.precedent.advice.Note;
import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** The simulated Jira's pages, on which the demo's notes and tasks can be seen where agents would see them. */
public final class Browser {
    private static final int LISTED = 50;

    public record Remark(String author, boolean internal, String text) {}

    public record Issue(String key, String summary, String status, String description, List<Remark> comments) {
        static Issue of(JsonNode issue) {
            JsonNode fields = issue.path("fields");
            return new Issue(
                    Json.text(issue.path("key")),
                    Json.text(fields.path("summary")),
                    Json.text(fields.at("/status/name")),
                    Printout.shown(fields.path("description")),
                    fields.at("/comment/comments")
                            .valueStream()
                            .map(comment -> new Remark(
                                    Json.text(comment.at("/author/displayName")),
                                    !comment.path("jsdPublic").asBoolean(true),
                                    Printout.shown(comment.path("body"))))
                            .toList());
        }
    }

    public record Group(String title, List<Issue> issues) {}

    private Browser() {}

    /** One issue, or for "/" everything that Precedent has written. */
    static String page(Site site, String path) {
        List<Group> groups = path.equals("/")
                ? List.of(
                        group(
                                "Tickets with a note from Precedent",
                                site,
                                issue -> issue.at("/fields/comment/comments")
                                        .valueStream()
                                        .anyMatch(Browser::isNote)),
                        group("Callback tasks", site, IssueParser::isOwnTask))
                : List.of(new Group(
                        "Issue",
                        site.find(path.substring(path.lastIndexOf('/') + 1)).map(Issue::of).stream()
                                .toList()));
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html).render("simulator/page.jte", Map.of("groups", groups), html);
        return html.toString();
    }

    private static Group group(String title, Site site, Predicate<JsonNode> kind) {
        return new Group(
                title,
                site.issues().stream().filter(kind).limit(LISTED).map(Issue::of).toList());
    }

    private static boolean isNote(JsonNode comment) {
        return Note.isNote(Json.text(comment.path("body")));
    }
}
