package dev.precedent.jira;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.intake.Histories;
import dev.precedent.intake.Intake;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.ticket.Inventory;
import dev.precedent.ticket.Removals;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Passes a page of search hits to the inbox. */
@Component
final class IssueIntake {
    /**
     * A page, read into tickets.
     *
     * @param doubtful issues to fetch one at a time: each is then retried and kept by itself, and is never stale
     */
    record Batch(List<Ticket> tickets, List<String> doubtful) {}

    private final JiraIssues issues;
    private final JiraScope scope;
    private final Tickets tickets;
    private final Removals removals;
    private final Inventory inventory;
    private final Intake intake;
    private final Mailbox<IssueHint> hints;
    private final JiraTaskResults tasks;
    private final Histories histories;

    IssueIntake(
            JiraIssues issues,
            JiraScope scope,
            Tickets tickets,
            Removals removals,
            Inventory inventory,
            Intake intake,
            Mailbox<IssueHint> hints,
            JiraTaskResults tasks,
            Histories histories) {
        this.issues = issues;
        this.scope = scope;
        this.tickets = tickets;
        this.removals = removals;
        this.inventory = inventory;
        this.intake = intake;
        this.hints = hints;
        this.tasks = tasks;
        this.histories = histories;
    }

    /** May ask Jira for more, so it comes before the transaction. */
    Batch read(List<JsonNode> page) {
        List<JsonNode> theirs =
                page.stream().filter(issue -> !IssueParser.isOwnTask(issue)).toList();
        page.stream().filter(IssueParser::isOwnTask).forEach(tasks::read);
        Set<String> excluded = scope.excluded(theirs);
        Batch batch = new Batch(new ArrayList<>(), new ArrayList<>());
        for (JsonNode issue : theirs) {
            String id = Json.text(issue.path("id"));
            if (!excluded.contains(id)) {
                complete(issue)
                        .filter(ticket -> !removals.wasRemoved(ticket))
                        .ifPresentOrElse(
                                batch.tickets()::add, () -> batch.doubtful().add(id));
            } else if (inventory.synced(id).isPresent()
                    || tickets.find(Json.text(issue.path("key"))).isPresent()) {
                batch.doubtful().add(id);
            }
        }
        return batch;
    }

    /** @param isHistory picks the tickets that must not lead to a write */
    void store(Batch batch, Predicate<Ticket> isHistory) {
        List<Ticket> news = batch.tickets().stream().filter(tickets::isNews).toList();
        news.stream().filter(isHistory.negate()).forEach(ticket -> intake.accept(ticket, false));
        histories.accept(news.stream().filter(isHistory).toList());
        batch.doubtful().forEach(id -> hints.replace(id, new IssueHint(id)));
    }

    private Optional<Ticket> complete(JsonNode issue) {
        try {
            return Optional.of(issues.complete(issue));
        } catch (InvalidInput | JiraError e) {
            return Optional.empty();
        }
    }
}
