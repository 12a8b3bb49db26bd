package dev.precedent.jira;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.jira}; config/application.example.yml describes each.
 *
 * @param searchLag the longest that Jira's search is taken to be behind its issues
 */
public record JiraSettings(
        @DefaultValue("") String url,
        @DefaultValue("") String user,
        @DefaultValue("") Secret token,
        @DefaultValue List<String> projects,
        @DefaultValue List<String> engineering,
        @DefaultValue List<String> excludeProjects,
        @DefaultValue("") String exclude,
        @DefaultValue List<String> staff,
        @DefaultValue("") Secret webhookSecret,
        @DefaultValue("") String ca,
        @DefaultValue ProxySettings proxy,
        @DefaultValue("30") int reconcileEvery,
        @DefaultValue LiveSettings live,
        @DefaultValue("60s") Duration poll,
        @DefaultValue("30s") Duration timeout,
        @DefaultValue("2m") Duration searchLag,
        @DefaultValue NoteSettings notes,
        @DefaultValue TaskSettings tasks) {

    public record ProxySettings(
            @DefaultValue("") String url,
            @DefaultValue("") String user,
            @DefaultValue("") Secret password) {
        public ProxySettings {
            url = Urls.base(url, "PRECEDENT_JIRA_PROXY_URL");
        }
    }

    /** The limits on live mode. */
    public record LiveSettings(
            @DefaultValue("") String filter,
            @DefaultValue("500") int writesPerHour) {
        public LiveSettings {
            filter = Jql.condition(filter);
            if (writesPerHour < 1) {
                throw new InvalidInput(
                        "PRECEDENT_JIRA_LIVE_WRITES_PER_HOUR must be at least 1; to write nothing, use shadow mode");
            }
        }
    }

    /** Who may read notes outside a service desk, where a plain comment is open to every reader of the project. */
    public record NoteSettings(
            @DefaultValue("") String role,
            @DefaultValue("") String group,
            @DefaultValue("false") boolean unrestricted) {
        public NoteSettings {
            if (!role.isEmpty() && !group.isEmpty()) {
                throw new InvalidInput("set PRECEDENT_JIRA_NOTES_ROLE or PRECEDENT_JIRA_NOTES_GROUP, not both");
            }
        }
    }

    /** Where and how callback tasks are created. */
    public record TaskSettings(
            @DefaultValue("") String project,
            @DefaultValue("Task") String type,
            @DefaultValue("") String assignee,
            @DefaultValue("") String security,
            @DefaultValue("false") boolean unrestricted,
            @DefaultValue("Relates") String link,
            @DefaultValue("{}") String fields) {}

    public JiraSettings {
        url = Urls.base(url, "PRECEDENT_JIRA_URL");
        projects = keys(projects, "PRECEDENT_JIRA_PROJECTS");
        engineering = keys(engineering, "PRECEDENT_JIRA_ENGINEERING");
        excludeProjects = keys(excludeProjects, "PRECEDENT_JIRA_EXCLUDE_PROJECTS");
        exclude = Jql.condition(exclude);
        if (reconcileEvery < 1) {
            throw new InvalidInput("PRECEDENT_JIRA_RECONCILE_EVERY must be a number of polls, at least 1");
        }
        if (!url.isEmpty() && !token.isSet()) {
            throw new InvalidInput("PRECEDENT_JIRA_URL is set, so PRECEDENT_JIRA_TOKEN is needed too");
        }
        if (token.value().chars().anyMatch(c -> c < '!' || c > '~') && user.isEmpty()) {
            throw new InvalidInput("PRECEDENT_JIRA_TOKEN holds a space or a character that no token has");
        }
        if (poll.toMillis() < 100 || timeout.toMillis() < 100) {
            throw new InvalidInput(
                    "PRECEDENT_JIRA_POLL and PRECEDENT_JIRA_TIMEOUT need a unit and at least 100ms, as in 60s");
        }
        if (projects.stream().anyMatch(engineering::contains)) {
            throw new InvalidInput(
                    "a project cannot be in both PRECEDENT_JIRA_PROJECTS and PRECEDENT_JIRA_ENGINEERING");
        }
    }

    public boolean isSet() {
        return !url.isEmpty();
    }

    /** The projects to read; none means all that the account can see. */
    List<String> read() {
        return projects.isEmpty()
                ? List.of()
                : Stream.concat(projects.stream(), engineering.stream()).toList();
    }

    boolean isSupport(String project) {
        return projects.isEmpty() ? !engineering.contains(project) : projects.contains(project);
    }

    Optional<String> taskProject() {
        return tasks.project().isBlank()
                ? projects.stream().findFirst()
                : Optional.of(tasks.project().strip().toUpperCase(Locale.ROOT));
    }

    private static List<String> keys(List<String> given, String setting) {
        List<String> keys = given.stream()
                .map(key -> key.strip().toUpperCase(Locale.ROOT))
                .filter(key -> !key.isEmpty())
                .distinct()
                .toList();
        if (!keys.stream().allMatch(key -> key.matches("\\w+"))) {
            throw new InvalidInput(setting + " must be project keys separated by commas, such as SUP,HELP");
        }
        return keys;
    }
}
