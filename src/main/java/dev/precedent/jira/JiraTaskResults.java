package dev.precedent.jira;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Json;
import dev.precedent.intake.Arrival;
import dev.precedent.intake.Intake;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ledger.State;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Reads from a callback's task what came of the call. */
@Component
public final class JiraTaskResults {
    private static final String CURSOR = "jira.tasks-cursor";
    private static final String LABEL = "precedent-";
    private static final Duration LOOK_BACK = Duration.ofMinutes(15);

    private final JiraSettings settings;
    private final JiraSite site;
    private final JiraScope scope;
    private final JiraSearch search;
    private final JiraIssues issues;
    private final CallbackStore callbacks;
    private final Intake intake;
    private final State state;

    JiraTaskResults(
            JiraSettings settings,
            JiraSite site,
            JiraScope scope,
            JiraSearch search,
            JiraIssues issues,
            CallbackStore callbacks,
            Intake intake,
            State state) {
        this.settings = settings;
        this.site = site;
        this.scope = scope;
        this.search = search;
        this.issues = issues;
        this.callbacks = callbacks;
        this.intake = intake;
        this.state = state;
    }

    /** A step of routes/jira-sync.yaml, for tasks in a project that the sync does not read. */
    public void poll() {
        if (settings.taskProject().filter(project -> !scope.reads(project)).isPresent() && callbacks.hasOpen()) {
            Instant now = site.verify();
            String jql = "labels = " + Jql.quote(IssueParser.TASK_LABEL) + " AND "
                    + Jql.time("updated", ">=", state.get(CURSOR, Instant.class).orElse(Instant.EPOCH));
            search.walk(jql, issues.fields(), 100, null).forEachRemaining(page -> page.forEach(this::read));
            site.verify();
            state.put(CURSOR, now.minus(LOOK_BACK).minus(settings.searchLag()));
        }
    }

    void read(JsonNode issue) {
        // A clone of a task has its labels too, but another reporter.
        issue.at("/fields/labels")
                .valueStream()
                .map(Json::text)
                .filter(label -> label.startsWith(LABEL))
                .flatMap(label -> callbacks.find(label.substring(LABEL.length())).stream())
                .filter(callback -> callback.progress().task() == null
                        || site.isSelf(issue.at("/fields/reporter"))
                        || Json.text(issue.path("key"))
                                .equals(callback.progress().task()))
                .findFirst()
                .ifPresent(callback -> read(callback, issues.complete(issue)));
    }

    private void read(Callback callback, Ticket task) {
        Ticket.Closure closure = task.closure();
        Optional<CallResult> said = task.conversation().stream()
                .filter(comment -> !comment.fromCustomer() && comment.visibility() != Comment.Visibility.RESTRICTED)
                .flatMap(comment -> CallResult.in(comment, closure != null).stream())
                .reduce((earlier, later) -> later);
        Optional<CallResult> closing =
                Optional.ofNullable(closure).map(closed -> new CallResult(kind(task, closed), null, null, closed.at()));
        CallResult result = said.or(() -> closing).orElse(null);
        if (!Objects.equals(result, callback.progress().result())
                || task.done() != (callback.stage() == Callback.Stage.DONE)) {
            intake.accept(new Arrival.OfCall(callback.id(), result, task.done()));
        }
    }

    /** A task that was declined led to no call. */
    private static CallResult.Kind kind(Ticket task, Ticket.Closure closure) {
        return task.closedAs(Resolution.FIXED)
                ? CallResult.Kind.UNKNOWN
                : task.closedAs(Resolution.DECLINED)
                        ? CallResult.Kind.NOT_REACHED
                        : CallResult.inWords(requireNonNullElse(closure.resolution(), ""))
                                .orElse(CallResult.Kind.UNKNOWN);
    }
}
