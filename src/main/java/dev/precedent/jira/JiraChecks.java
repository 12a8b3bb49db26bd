package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;

import dev.precedent.callback.CallbackTask;
import dev.precedent.common.Causes;
import dev.precedent.common.Json;
import dev.precedent.common.Unavailable;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.status.Finding;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The doctor's checks of Jira. They only read. */
@Component
public final class JiraChecks {

    private final JiraSettings settings;
    private final JiraHttp http;
    private final JiraSite site;
    private final JiraSearch search;
    private final TaskForm form;
    private final WriteGate gate;

    JiraChecks(JiraSettings settings, JiraHttp http, JiraSite site, JiraSearch search, TaskForm form, WriteGate gate) {
        this.settings = settings;
        this.http = http;
        this.site = site;
        this.search = search;
        this.form = form;
        this.gate = gate;
    }

    public void run(Consumer<Finding> report) {
        if (!settings.isSet()) {
            report.accept(Finding.warning(
                    "Jira", "not set up; set PRECEDENT_JIRA_URL, _USER, _TOKEN and _PROJECTS to use it"));
            return;
        }
        Finding credentials = Finding.of(
                "Credentials",
                subject -> Finding.ok(subject, "signed in as " + site.facts().self()));
        report.accept(credentials);
        if (credentials.level() == Finding.Level.FAIL) {
            return;
        }
        report.accept(Finding.ok(
                "Flavour",
                (site.facts().cloud() ? "Jira Cloud" : "Jira Data Center") + " at "
                        + site.facts().browseUrl()));
        if (settings.projects().isEmpty()) {
            report.accept(Finding.warning(
                    "Projects", "every project that the account sees counts as support; set PRECEDENT_JIRA_PROJECTS"));
        }
        settings.read().forEach(key -> project(key, report));
        report.accept(
                site.facts().organizationsField() == null
                        ? Finding.warning(
                                "Organizations",
                                "no organizations field was found, so each reporter is a customer; it comes with Service Management")
                        : Finding.ok(
                                "Organizations", "read from " + site.facts().organizationsField()));
        report.accept(Finding.of("Callback tasks", this::tasks));
        report.accept(Finding.of("Link type", this::linkType));
        filter("Exclusion", "PRECEDENT_JIRA_EXCLUDE", settings.exclude(), report);
        filter("Live filter", "PRECEDENT_JIRA_LIVE_FILTER", settings.live().filter(), report);
        gate.holds()
                .values()
                .forEach(hold -> report.accept(new Finding(
                        hold.startsWith("ALARM") ? Finding.Level.FAIL : Finding.Level.WARN, "Writing", hold)));
    }

    private void project(String key, Consumer<Finding> report) {
        Finding found = Finding.of(
                "Project " + key,
                subject -> site.project(key)
                        .map(project -> Finding.ok(
                                subject,
                                (project.serviceDesk() ? "a service desk" : "no service desk")
                                        + (search.first(Jql.in("project", List.of(key)), "created", 1)
                                                        .isEmpty()
                                                ? ", in which search finds no issue"
                                                : "")))
                        .orElseGet(() -> Finding.failure(
                                subject,
                                "Jira does not show it; correct the key in PRECEDENT_JIRA_%s, or grant Browse Projects"
                                        .formatted(settings.projects().contains(key) ? "PROJECTS" : "ENGINEERING"))));
        report.accept(found);
        if (found.level() == Finding.Level.OK && settings.projects().contains(key)) {
            report.accept(Finding.of(
                    "Permissions in " + key,
                    subject -> permitted(
                            subject,
                            key,
                            "may add, edit and delete its comments",
                            List.of("BROWSE_PROJECTS", "ADD_COMMENTS", "EDIT_OWN_COMMENTS", "DELETE_OWN_COMMENTS"))));
            report.accept(Finding.of("Internal comments in " + key, subject -> internalComments(subject, key)));
        }
    }

    private Finding internalComments(String subject, String key) {
        if (site.project(key).orElseThrow().serviceDesk()) {
            return site.lacking(key, List.of(JiraSite.AGENT)).isEmpty()
                    ? Finding.ok(subject, "the account is an agent, so its notes can be internal")
                    : Finding.failure(subject, JiraNotes.NEEDS_AGENT);
        }
        JiraSettings.NoteSettings notes = settings.notes();
        if (!notes.role().isEmpty()) {
            JsonNode roles = http.find(api("project/%s/role", key)).orElse(null);
            return roles == null || roles.has(notes.role())
                    ? Finding.ok(subject, "limited to the role " + notes.role() + ", which the account must have too")
                    : Finding.failure(
                            subject,
                            "there is no role \"" + notes.role() + "\"; set PRECEDENT_JIRA_NOTES_ROLE to one of "
                                    + roles.propertyNames());
        }
        if (!notes.group().isEmpty()) {
            return Finding.ok(subject, "limited to the group " + notes.group() + ", which the account must be in too");
        }
        return notes.unrestricted()
                ? Finding.warning(
                        subject, "every reader of the project sees notes, as PRECEDENT_JIRA_NOTES_UNRESTRICTED allows")
                : Finding.failure(subject, JiraNotes.NEEDS_RESTRICTION);
    }

    private Finding tasks(String subject) {
        String project = form.project().key();
        Finding permissions = permitted(
                subject,
                project,
                "a %s can be created in %s with all its required fields"
                        .formatted(settings.tasks().type(), project),
                List.of("CREATE_ISSUES", "EDIT_ISSUES", "LINK_ISSUES"));
        if (permissions.level() == Finding.Level.OK) {
            form.fill(
                    new CallbackTask("", "Summary", List.of(), List.of(), null, LocalDate.EPOCH, false),
                    "Description",
                    List.of(IssueParser.TASK_LABEL));
        }
        return permissions;
    }

    private Finding linkType(String subject) {
        List<String> names = http.find(api("issueLinkType")).stream()
                .flatMap(reply -> reply.path("issueLinkTypes").valueStream())
                .map(type -> Json.text(type.path("name")))
                .toList();
        return names.stream().anyMatch(settings.tasks().link()::equalsIgnoreCase)
                ? Finding.ok(subject, settings.tasks().link())
                : Finding.failure(
                        subject,
                        "Jira has no link type \"%s\"; enable issue linking, and set PRECEDENT_JIRA_TASKS_LINK to one of %s"
                                .formatted(settings.tasks().link(), names));
    }

    /** Cloud answers a misspelled field with no hits rather than an error. */
    private void filter(String subject, String setting, String jql, Consumer<Finding> report) {
        if (!jql.isEmpty()) {
            try {
                report.accept(
                        search.first(jql, "created", 1).isEmpty()
                                ? Finding.warning(subject, "it matches no issue; check the spelling in " + setting)
                                : Finding.ok(subject, "it matches issues"));
            } catch (JiraError | Unavailable e) {
                report.accept(Finding.failure(subject, Causes.describe(e) + " Check " + setting));
            }
        }
    }

    private Finding permitted(String subject, String project, String good, List<String> permissions) {
        List<String> lacking = site.lacking(project, permissions);
        return lacking.isEmpty()
                ? Finding.ok(subject, good)
                : Finding.failure(
                        subject,
                        "grant the hub's account the permission " + String.join(", ", lacking) + " in " + project);
    }
}
