package dev.precedent.jira;

import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.common.Unavailable;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.NotYet;
import dev.precedent.ticket.Ticket;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Which of Jira's issues the hub reads, and which it may write to. */
@Component
final class JiraScope {
    private static final String TOPIC = "Jira's projects";
    /** Jira answers alike for a deleted project and a lost permission, so an administrator gets this long to mend it. */
    private static final Duration GRACE = Duration.ofDays(1);

    private final JiraSettings settings;
    private final JiraSite site;
    private final JiraSearch search;
    private final State state;
    private final Problems problems;
    private final Clock clock;

    JiraScope(JiraSettings settings, JiraSite site, JiraSearch search, State state, Problems problems, Clock clock) {
        this.settings = settings;
        this.site = site;
        this.search = search;
        this.state = state;
        this.problems = problems;
        this.clock = clock;
    }

    /** The projects to read. One that Jira does not show is left out and reported, so that it cannot stop the others. */
    List<String> projects() {
        List<String> named = settings.read().isEmpty() ? site.projectKeys() : settings.read();
        List<String> wanted = named.stream()
                .filter(key -> !settings.excludeProjects().contains(key))
                .sorted()
                .toList();
        List<String> missing = settings.read().isEmpty()
                ? List.of()
                : wanted.stream().filter(key -> site.project(key).isEmpty()).toList();
        if (!missing.isEmpty() || wanted.isEmpty()) {
            // A dead token hides every project too.
            site.verify();
        }
        String problem =
                "Jira does not show " + (wanted.isEmpty() ? "any project" : "the project " + String.join(", ", missing))
                        + " to the hub; check PRECEDENT_JIRA_PROJECTS, PRECEDENT_JIRA_ENGINEERING and the account's Browse permission";
        if (missing.size() == wanted.size()) {
            throw new Unavailable(problem);
        }
        if (missing.isEmpty()) {
            problems.clear(TOPIC);
        } else {
            problems.raise(TOPIC, problem + ". After a day, its tickets are taken for deleted.");
        }
        return wanted.stream().filter(key -> !missing.contains(key)).toList();
    }

    String jql() {
        return Jql.in("project", projects());
    }

    boolean reads(String project) {
        return (settings.read().isEmpty() || settings.read().contains(project))
                && !settings.excludeProjects().contains(project);
    }

    /** Whether a 404 for an issue of this project can be believed. */
    boolean canConfirmDeletion(String project) {
        String name = "jira.missing-project." + project;
        boolean visible = site.projectNow(project).isPresent();
        site.verify();
        Optional<Instant> since = state.get(name, Instant.class);
        if (visible) {
            since.ifPresent(noted -> state.remove(name));
        } else if (since.isEmpty()) {
            state.put(name, clock.instant());
        }
        return visible
                || since.filter(noted -> clock.instant().isAfter(noted.plus(GRACE)))
                        .isPresent();
    }

    /** The ids of those search hits that the exclusion filter matches. NOT (filter) would also drop empty fields. */
    Set<String> excluded(List<JsonNode> hits) {
        return settings.exclude().isEmpty()
                ? Set.of()
                : search.matching(
                        hits.stream().map(hit -> Json.text(hit.path("id"))).toList(), settings.exclude());
    }

    /** For an issue that was fetched directly. */
    boolean isExcluded(JsonNode issue) {
        return !reads(Ticket.projectOf(Json.text(issue.path("key"))))
                || (!settings.exclude().isEmpty() && matches(issue, settings.exclude()));
    }

    boolean isLimited() {
        return !settings.live().filter().isEmpty();
    }

    /** Whether live mode covers an issue that was fetched directly, with its update time. */
    boolean isLive(JsonNode issue) {
        return !isLimited() || matches(issue, settings.live().filter());
    }

    /** Only search can judge JQL, so it must first have caught up with the issue. */
    private boolean matches(JsonNode issue, String filter) {
        String id = Json.text(issue.path("id"));
        Instant updated = JiraSearch.time(issue, "updated").orElse(Instant.EPOCH);
        boolean indexed = search.among(List.of(id), "").stream()
                .anyMatch(hit ->
                        !JiraSearch.time(hit, "updated").orElse(Instant.EPOCH).isBefore(updated));
        if (!indexed
                && site.verify().isBefore(updated.plus(settings.searchLag()).plusSeconds(1))) {
            throw new NotYet("Jira's search has not caught up with the issue", Duration.ofSeconds(1));
        }
        return search.matching(List.of(id), filter).contains(id);
    }
}
