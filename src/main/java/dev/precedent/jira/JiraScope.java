package dev.precedent.jira;

import dev.precedent.common.Problems;
import dev.precedent.common.Unavailable;
import dev.precedent.ticket.Ticket;
import java.util.List;
import org.springframework.stereotype.Component;

/** Which of Jira's issues the hub reads. */
@Component
final class JiraScope {
    private static final String TOPIC = "Jira's projects";

    private final JiraSettings settings;
    private final JiraSite site;
    private final Problems problems;

    JiraScope(JiraSettings settings, JiraSite site, Problems problems) {
        this.settings = settings;
        this.site = site;
        this.problems = problems;
    }

    /** A project that Jira does not show is left out and reported, so that it cannot stop the others. */
    String jql() {
        if (settings.read().isEmpty()) {
            return "project is not EMPTY";
        }
        List<String> visible = settings.read().stream()
                .filter(key -> site.project(key).isPresent())
                .sorted()
                .toList();
        List<String> missing =
                settings.read().stream().filter(key -> !visible.contains(key)).toList();
        String problem = "Jira does not show the project " + String.join(", ", missing)
                + " to the hub; check PRECEDENT_JIRA_PROJECTS, PRECEDENT_JIRA_ENGINEERING and the account's Browse permission";
        if (visible.isEmpty()) {
            throw new Unavailable(problem);
        }
        if (missing.isEmpty()) {
            problems.clear(TOPIC);
        } else {
            problems.raise(TOPIC, problem + ".");
        }
        return Jql.in("project", visible);
    }

    boolean covers(String key) {
        return settings.read().isEmpty() || settings.read().contains(Ticket.projectOf(key));
    }
}
