package dev.precedent.jira;

import dev.precedent.common.Causes;
import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.common.Unavailable;
import dev.precedent.intake.Histories;
import dev.precedent.intake.Intake;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Inventory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * The steps of routes/jira-reconcile.yaml. A deletion never shows among updates and may send no webhook, so the
 * ledger is compared with a list of all issues. The list only raises suspicion; a fetch decides.
 */
@Component
public final class JiraReconcile {
    private static final String TOPIC = "looking for deletions in Jira";
    private static final int PAGE = 1000;
    /** Bounds the fetches that one run can cause; the rest wait for the next. */
    private static final int MOST_SUSPECTS = 2000;

    private final JiraSettings settings;
    private final JiraSite site;
    private final JiraScope scope;
    private final JiraSearch search;
    private final FirstLoad firstLoad;
    private final Inventory inventory;
    private final Intake intake;
    private final Mailbox<IssueHint> hints;
    private final Ledger ledger;
    private final Problems problems;
    private final Histories histories;
    private final Erased erased;

    JiraReconcile(
            JiraSettings settings,
            JiraSite site,
            JiraScope scope,
            JiraSearch search,
            FirstLoad firstLoad,
            Inventory inventory,
            Intake intake,
            Mailbox<IssueHint> hints,
            Ledger ledger,
            Problems problems,
            Histories histories,
            Erased erased) {
        this.settings = settings;
        this.site = site;
        this.scope = scope;
        this.search = search;
        this.firstLoad = firstLoad;
        this.inventory = inventory;
        this.intake = intake;
        this.hints = hints;
        this.ledger = ledger;
        this.problems = problems;
        this.histories = histories;
        this.erased = erased;
    }

    public void dropExcludedProjects() {
        if (!settings.excludeProjects().isEmpty()) {
            List<Inventory.Item> excluded = inventory.all().stream()
                    .filter(item -> settings.excludeProjects().contains(item.project()))
                    .toList();
            ledger.run(
                    () -> excluded.forEach(item -> intake.remove(item.synced() ? item.sourceId() : null, item.key())));
        }
    }

    /** The issues on which the ledger and Jira's search disagree. */
    public List<IssueHint> suspects() {
        if (!firstLoad.isDone() || histories.waiting() > 0) {
            return List.of();
        }
        Instant settled = site.verify().minus(settings.poll()).minus(settings.searchLag());
        String projects = scope.jql();
        Map<String, Instant> listed = list(projects);
        if (!settings.exclude().isEmpty()) {
            listed.keySet()
                    .removeAll(
                            list(projects + " AND (" + settings.exclude() + ")").keySet());
        }
        site.verify();
        Map<String, Boolean> confirmable = new HashMap<>();
        List<String> suspects = new ArrayList<>();
        for (Inventory.Item item : inventory.all()) {
            String id = item.sourceId();
            if (item.synced() && id != null && scope.reads(item.project())) {
                Instant updated = listed.get(id);
                if (updated == null && confirmable.computeIfAbsent(item.project(), scope::canConfirmDeletion)) {
                    suspects.add(id);
                } else if (updated != null && !updated.isAfter(item.updated())) {
                    listed.remove(id);
                }
            }
        }
        // What is left is missing or behind in the ledger; the sync is about to bring the recent part.
        listed.entrySet().stream()
                .filter(issue -> issue.getValue().isBefore(settled))
                .map(Map.Entry::getKey)
                .filter(id -> !erased.hasSource(id))
                .forEach(suspects::add);
        problems.clear(TOPIC);
        return suspects.stream().limit(MOST_SUSPECTS).map(IssueHint::new).toList();
    }

    public void refetch(IssueHint suspect) {
        if (!hints.isWaiting(suspect.id())) {
            hints.replace(suspect.id(), suspect);
        }
    }

    public void report(Throwable error) {
        // The sync reports an outage, and is the first to see it end.
        if (Causes.find(error, Unavailable.class).isEmpty()) {
            problems.raise(TOPIC, "Deletions in Jira cannot be looked for: " + Causes.describe(error) + ".");
        }
    }

    private Map<String, Instant> list(String jql) {
        Map<String, Instant> updatedById = new LinkedHashMap<>();
        search.walk(jql, "created,updated,labels", PAGE, null)
                .forEachRemaining(page -> page.stream()
                        .filter(issue -> !IssueParser.isOwnTask(issue))
                        .forEach(issue -> updatedById.put(
                                Json.text(issue.path("id")),
                                JiraSearch.time(issue, "updated").orElse(Instant.EPOCH))));
        return updatedById;
    }
}
