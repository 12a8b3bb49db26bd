package dev.precedent.jira;

import dev.precedent.common.Json;
import dev.precedent.intake.Intake;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ticket.Inventory;
import dev.precedent.ticket.Ticket;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The step of routes/jira-refetch.yaml: asks Jira what an issue is like now, and whether it is still there. */
@Component
public final class JiraRefetch {
    private final JiraIssues issues;
    private final JiraScope scope;
    private final JiraSite site;
    private final Inventory inventory;
    private final Intake intake;
    private final JiraTaskResults tasks;

    JiraRefetch(
            JiraIssues issues,
            JiraScope scope,
            JiraSite site,
            Inventory inventory,
            Intake intake,
            JiraTaskResults tasks) {
        this.issues = issues;
        this.scope = scope;
        this.site = site;
        this.inventory = inventory;
        this.intake = intake;
        this.tasks = tasks;
    }

    public void refetch(IssueHint hint) {
        intake.awaitRemovals();
        Optional<JsonNode> issue = issues.fetch(hint.id());
        issue.filter(IssueParser::isOwnTask).ifPresent(tasks::read);
        Optional<Inventory.Item> held = inventory.synced(hint.id());
        if (issue.isEmpty()) {
            // Deleted, or hidden by a security level; but a dead token or a lost permission answers 404 as well.
            site.verify();
            if (held.isEmpty() || scope.canConfirmDeletion(held.get().project())) {
                intake.remove(hint.id(), held.map(Inventory.Item::key).orElse(null));
            }
        } else if (IssueParser.isOwnTask(issue.get()) || scope.isExcluded(issue.get())) {
            held.map(Inventory.Item::key)
                    .or(() -> Optional.of(Json.text(issue.get().path("key")))
                            .filter(key -> scope.reads(Ticket.projectOf(key)) && intake.knows(key)))
                    .ifPresent(key -> intake.remove(hint.id(), key));
        } else {
            intake.accept(issues.complete(issue.get()), true);
        }
    }
}
