package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.jiraformat.JiraComments;
import dev.precedent.jiraformat.WikiText;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Ticket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Fetches issues whole: a search hit may hold only some of its comments, or not say who can see them. */
@Component
final class JiraIssues {
    private final JiraHttp http;
    private final JiraSite site;
    private final JiraSettings settings;

    JiraIssues(JiraHttp http, JiraSite site, JiraSettings settings) {
        this.http = http;
        this.site = site;
        this.settings = settings;
    }

    String fields() {
        String organizations = site.facts().organizationsField();
        return IssueParser.FIELDS + (organizations == null ? "" : "," + organizations);
    }

    /** Unlike a search, this never lags. Empty if the issue is deleted or hidden. */
    Optional<JsonNode> fetch(String idOrKey) {
        return http.find(api("issue/%s?fields=%s", idOrKey, fields()));
    }

    Ticket complete(JsonNode issue) {
        if (issue.path("fields") instanceof ObjectNode fields && lacksComments(issue)) {
            fields.putObject("comment").putArray("comments").addAll(comments(Json.text(issue.path("id"))));
        }
        issue.at("/fields/comment/comments").forEach(comment -> admitCommands(issue, comment));
        return new IssueParser(
                        Ticket.Origin.JIRA, requireNonNullElse(site.facts().organizationsField(), ""))
                .parse(issue);
    }

    List<JsonNode> comments(String idOrKey) {
        Map<String, JsonNode> comments = new LinkedHashMap<>();
        for (int start = 0; ; ) {
            JsonNode page =
                    http.get(api("issue/%s/comment?expand=properties&maxResults=100&startAt=%s", idOrKey, start));
            int known = comments.size();
            page.path("comments").forEach(comment -> comments.put(Json.text(comment.path("id")), comment));
            start += page.path("comments").size();
            if (comments.size() == known || start >= page.path("total").asInt(0)) {
                return List.copyOf(comments.values());
            }
        }
    }

    private boolean lacksComments(JsonNode issue) {
        JsonNode field = issue.path("fields").path("comment");
        return field.path("total").asInt(0) > field.path("comments").size()
                || (field.path("comments")
                                .valueStream()
                                .anyMatch(comment ->
                                        JiraComments.isPublic(comment).isEmpty())
                        && isServiceDesk(issue));
    }

    /**
     * Outside a service desk there are no internal comments. There, a command counts if it is as hidden as the notes are.
     * Only its own lines are taken: the rest of a restricted comment is never a source.
     */
    private void admitCommands(JsonNode issue, JsonNode comment) {
        String body = Json.text(comment.path("body"));
        List<String> commands =
                body.toLowerCase(Locale.ROOT).contains("/precedent") ? Prose.commands(WikiText.plain(body)) : List.of();
        JiraSettings.NoteSettings notes = settings.notes();
        String audience = notes.role().isEmpty() ? "group " + notes.group() : "role " + notes.role();
        boolean asNotes = JiraComments.isRestricted(comment)
                ? audience.equals(
                        Json.text(comment.at("/visibility/type")) + " " + Json.text(comment.at("/visibility/value")))
                : notes.unrestricted()
                        && !comment.path("author").equals(issue.at("/fields/reporter"))
                        && !Json.text(comment.at("/author/accountType")).equals("customer");
        if (!commands.isEmpty() && asNotes && !isServiceDesk(issue) && comment instanceof ObjectNode internal) {
            if (internal.remove("visibility") != null) {
                internal.put("body", String.join("\n", commands));
            }
            internal.put("jsdPublic", false);
        }
    }

    private boolean isServiceDesk(JsonNode issue) {
        return site.project(Ticket.projectOf(Json.text(issue.path("key"))))
                .filter(JiraSite.Project::serviceDesk)
                .isPresent();
    }
}
