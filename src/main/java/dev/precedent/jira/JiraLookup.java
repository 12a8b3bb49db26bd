package dev.precedent.jira;

import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Ticket;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Reads one issue for a person who asks about it, without storing it. */
@Component
public final class JiraLookup {
    private final JiraSettings settings;
    private final JiraIssues issues;

    JiraLookup(JiraSettings settings, JiraIssues issues) {
        this.settings = settings;
        this.issues = issues;
    }

    public Optional<Ticket> find(String key) {
        return settings.isSet()
                ? issues.fetch(key).map(issues::complete).map(Disclosure::retainable)
                : Optional.empty();
    }
}
