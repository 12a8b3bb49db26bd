package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;
import static java.util.stream.Collectors.joining;

import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.CallbackTask;
import dev.precedent.callback.TaskRemoval;
import dev.precedent.common.Json;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.jiraformat.WikiMarkup;
import dev.precedent.jiraformat.WikiText;
import dev.precedent.mailbox.NotYet;
import dev.precedent.mailbox.OutOfScope;
import dev.precedent.mailbox.Refused;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The step of routes/jira-tasks.yaml: one task for each callback, which no customer can see. */
@Component
public final class JiraTasks {
    private final JiraSettings settings;
    private final JiraHttp http;
    private final JiraSite site;
    private final JiraSearch search;
    private final TaskForm form;
    private final Attempts attempts;
    private final WriteGate gate;
    private final JiraScope scope;
    private final CallbackStore callbacks;
    private final Clock clock;

    JiraTasks(
            JiraSettings settings,
            JiraHttp http,
            JiraSite site,
            JiraSearch search,
            TaskForm form,
            Attempts attempts,
            WriteGate gate,
            JiraScope scope,
            CallbackStore callbacks,
            Clock clock) {
        this.settings = settings;
        this.http = http;
        this.site = site;
        this.search = search;
        this.form = form;
        this.attempts = attempts;
        this.gate = gate;
        this.scope = scope;
        this.callbacks = callbacks;
        this.clock = clock;
    }

    public void write(CallbackTask task) {
        String label = "precedent-" + task.callbackId();
        // An earlier attempt may be standing in public, and must be checked whatever else is on hold.
        if (attempts.unsettled(label).isEmpty()) {
            gate.awaitOpen(WriteGate.Kind.TASKS);
        }
        String description = WikiMarkup.of(task.lines(), site.facts().browseUrl());
        Optional<String> written = callbacks
                .find(task.callbackId())
                .map(callback -> callback.progress().task());
        Optional<String> existing = written.or(() -> attempts.unsettled(label).map(Attempts.Attempt::key))
                .or(() -> marked(label));
        if (existing.isEmpty()) {
            attempts.awaitEarlier(label, settings.searchLag());
        }
        List<String> links = live(task.links());
        if (existing.isEmpty() && (task.editOnly() || (scope.isLimited() && links.isEmpty()))) {
            attempts.settle(label);
            callbacks.noteTask(task.callbackId(), null);
            throw new OutOfScope("the callback is withdrawn, or not covered by live mode");
        }
        String key = existing.orElseGet(() -> create(task, description, label));
        Optional<JsonNode> issue = http.find(api(
                "issue/%s?fields=%s",
                key,
                Stream.concat(
                                Stream.of("description", "reporter", "security", "issuelinks"),
                                form.portalFields().stream())
                        .collect(joining(","))));
        if (issue.isEmpty()) {
            site.verify();
            if (written.isEmpty()) {
                throw new Refused("The hub created " + key
                        + " but cannot read it back; give its account the tasks' security level.");
            }
            // Somebody deleted the task, which is their decision.
            return;
        }
        JsonNode fields = issue.get().path("fields");
        requireHidden(key, fields, label, written.isEmpty());
        callbacks.noteTask(task.callbackId(), key);
        attempts.settle(label);
        if (existing.isPresent()
                && !WikiText.plain(Json.text(fields.path("description"))).equals(WikiText.plain(description))) {
            gate.admit(WriteGate.Kind.TASKS);
            edit(key, task.summary(), description);
        }
        link(key, fields, links);
    }

    /** Only the pause holds this back, as it does the removal of a note. */
    public void remove(TaskRemoval removal) {
        gate.awaitUnpaused();
        String label = "precedent-" + removal.callbackId();
        Optional<String> key = Optional.ofNullable(removal.key()).or(() -> marked(label));
        Instant visible = removal.asked().plus(settings.timeout()).plus(settings.searchLag());
        if (key.isEmpty() && clock.instant().isBefore(visible)) {
            throw new NotYet("the task may yet show up in Jira", Duration.ofSeconds(2));
        }
        if (key.flatMap(found -> http.find(api("issue/%s?fields=summary", found)))
                .isEmpty()) {
            site.verify();
        } else if (!delete(key.get())) {
            throw new Refused(
                    "The hub may not delete " + key.get() + ", the task of an erased customer. " + blank(key.get()));
        }
        attempts.settle(label);
    }

    /** Those of the tickets that live mode covers. */
    private List<String> live(List<String> tickets) {
        return tickets.stream()
                .filter(key -> !scope.isLimited()
                        || http.find(api("issue/%s?fields=updated", key))
                                .filter(scope::isLive)
                                .isPresent())
                .toList();
    }

    private void edit(String key, String summary, String description) {
        http.write(
                "PUT",
                api("issue/%s", key),
                Json.object()
                        .set("fields", Json.object().put("summary", summary).put("description", description)));
    }

    private Optional<String> marked(String label) {
        return search.first("labels = " + Jql.quote(label), "labels", 1).stream()
                .map(issue -> Json.text(issue.path("key")))
                .findFirst();
    }

    private String create(CallbackTask task, String description, String label) {

        // With a dead token, the search for the label would have found nothing either.
        site.verify();
        ObjectNode fields = form.fill(task, description, List.of(IssueParser.TASK_LABEL, label));
        gate.admit(WriteGate.Kind.TASKS);
        try {
            return create(fields, label);
        } catch (JiraError e) {
            // The agent who had the ticket may have left, or have no part in the tasks' project.
            if (e.status() != 400 || !settings.tasks().assignee().isEmpty() || fields.remove("assignee") == null) {
                throw e;
            }
            return create(fields, label);
        }
    }

    private String create(ObjectNode fields, String label) {
        return attempts.make(
                label,
                () -> Optional.ofNullable(Json.firstText(
                                http.write("POST", api("issue"), Json.object().set("fields", fields))
                                        .path("key")))
                        .orElseThrow(() -> new JiraError(JiraError.NO_REPLY, "Jira's reply names no issue")));
    }

    /** Defaults and automation rules can change what was sent. */
    private void requireHidden(String key, JsonNode fields, String label, boolean isNew) {
        boolean inPortal = form.portalFields().stream()
                .map(fields::path)
                .anyMatch(value -> !value.isEmpty() || !Json.text(value).isEmpty());
        boolean unsecured = !settings.tasks().security().isEmpty()
                && !fields.path("security").isObject();
        JsonNode reporter = fields.path("reporter");
        if ((!reporter.isObject() || site.isSelf(reporter)) && !inPortal && !unsecured) {
            return;
        }
        String cause = "Jira gave the callback task %s %s, so a customer may see it. "
                .formatted(
                        key,
                        unsecured
                                ? "no security level"
                                : "another reporter, a request type, an organization or a participant");
        gate.raiseAlarm(WriteGate.Kind.TASKS, cause + "It could not be removed yet: delete it by hand.");
        // A task that people may have worked on is emptied rather than deleted.
        String done = isNew && delete(key) ? "It was deleted." : blank(key);
        gate.raiseAlarm(WriteGate.Kind.TASKS, cause + done);
        attempts.settle(label);
        throw new Refused(cause + done);
    }

    private boolean delete(String key) {
        try {
            http.write("DELETE", api("issue/%s", key), null);
            return true;
        } catch (JiraError e) {
            if (e.mayHaveWorked()) {
                throw e;
            }
            return false;
        }
    }

    private String blank(String key) {
        edit(key, "Withdrawn", "");
        return "Its text was removed; delete it by hand, since its history keeps the text.";
    }

    /** Links carry no comment, since a comment on a link can reach the customer. */
    private void link(String key, JsonNode fields, List<String> tickets) {
        Set<String> linked = fields.path("issuelinks")
                .valueStream()
                .flatMap(link -> Stream.of(link.path("inwardIssue"), link.path("outwardIssue")))
                .map(other -> Json.text(other.path("key")))
                .collect(Collectors.toSet());
        for (String ticket :
                tickets.stream().filter(ticket -> !linked.contains(ticket)).toList()) {
            gate.awaitClear(WriteGate.Kind.TASKS);
            ObjectNode link = Json.object();
            link.putObject("type").put("name", settings.tasks().link());
            link.putObject("inwardIssue").put("key", key);
            link.putObject("outwardIssue").put("key", ticket);
            try {
                http.write("POST", api("issueLink"), link);
            } catch (JiraError e) {
                // 404 also means an unknown link type, so ask whether it is the ticket that is gone.
                if (e.status() != 404
                        || http.find(api("issue/%s?fields=summary", ticket)).isPresent()) {
                    throw e.status() == 404
                            ? new Refused("Jira has no link type \""
                                    + settings.tasks().link() + "\"; set PRECEDENT_JIRA_TASKS_LINK.")
                            : e;
                }
            }
        }
    }
}
