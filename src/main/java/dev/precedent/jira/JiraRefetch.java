package dev.precedent.jira;

import dev.precedent.common.Json;
import dev.precedent.intake.Intake;
import dev.precedent.jiraformat.IssueParser;
import org.springframework.stereotype.Component;

/** The step of routes/jira-refetch.yaml: asks Jira what an issue is like now. */
@Component
public final class JiraRefetch {
    private final JiraIssues issues;
    private final JiraScope scope;
    private final Intake intake;

    JiraRefetch(JiraIssues issues, JiraScope scope, Intake intake) {
        this.issues = issues;
        this.scope = scope;
        this.intake = intake;
    }

    public void refetch(IssueHint hint) {
        issues.fetch(hint.id())
                .filter(issue -> !IssueParser.isOwnTask(issue) && scope.covers(Json.text(issue.path("key"))))
                .map(issues::complete)
                .ifPresent(intake::accept);
    }
}
