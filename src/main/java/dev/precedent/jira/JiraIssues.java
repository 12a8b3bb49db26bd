package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.jiraformat.JiraComments;
import dev.precedent.ticket.Ticket;
import java.util.LinkedHashMap;
import java.util.List;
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

    JiraIssues(JiraHttp http, JiraSite site) {
        this.http = http;
        this.site = site;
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
                        && site.project(Ticket.projectOf(Json.text(issue.path("key"))))
                                .filter(JiraSite.Project::serviceDesk)
                                .isPresent());
    }
}
