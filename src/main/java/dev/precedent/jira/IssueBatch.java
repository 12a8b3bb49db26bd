package dev.precedent.jira;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ticket.Ticket;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * One page of a search, read into tickets.
 *
 * @param unreadable issues to fetch one at a time, so that each is retried and kept by itself
 */
record IssueBatch(List<Ticket> tickets, List<IssueHint> unreadable) {
    static IssueBatch of(List<JsonNode> page, JiraIssues issues) {
        List<Ticket> tickets = new ArrayList<>();
        List<IssueHint> unreadable = new ArrayList<>();
        for (JsonNode issue : page) {
            try {
                if (!IssueParser.isOwnTask(issue)) {
                    tickets.add(issues.complete(issue));
                }
            } catch (InvalidInput | JiraError e) {
                unreadable.add(new IssueHint(Json.text(issue.path("id"))));
            }
        }
        return new IssueBatch(tickets, unreadable);
    }
}
