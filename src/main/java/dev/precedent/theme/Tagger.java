package dev.precedent.theme;

import dev.precedent.ledger.Ledger;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.Vectors;
import dev.precedent.ticket.Labels;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tags complaints from the approved themes: by the labels that the helpdesk gives them, or else by how they read. */
@Component
public final class Tagger {
    private static final int BATCH = 500;

    private final Complaints complaints;
    private final Themes themes;
    private final Profiles profiles;
    private final Tickets tickets;
    private final Vectors vectors;
    private final IndexBacklog backlog;
    private final Ledger ledger;

    Tagger(
            Complaints complaints,
            Themes themes,
            Profiles profiles,
            Tickets tickets,
            Vectors vectors,
            IndexBacklog backlog,
            Ledger ledger) {
        this.complaints = complaints;
        this.themes = themes;
        this.profiles = profiles;
        this.tickets = tickets;
        this.vectors = vectors;
        this.backlog = backlog;
        this.ledger = ledger;
    }

    /** Tags one batch, once the tickets have their vectors. */
    public void catchUp() {
        if (complaints.untagged(1).isEmpty() || !backlog.isEmpty()) {
            return;
        }
        List<Theme> list = themes.all();
        List<Profiles.Profile> approved = profiles.of(list.stream()
                .filter(theme -> theme.state() == Theme.Standing.APPROVED)
                .toList());
        ledger.run(() -> {
            if (backlog.isEmpty() && list.equals(themes.all())) {
                List<Long> ids = complaints.untagged(BATCH);
                Map<Long, float[]> embedded = vectors.ofProblems(ids);
                ids.stream()
                        .filter(complaints::untag)
                        .toList()
                        .forEach(id -> tickets.find(id).ifPresent(stored -> tag(stored, embedded.get(id), approved)));
            }
        });
    }

    private void tag(StoredTicket stored, float @Nullable [] vector, List<Profiles.Profile> approved) {
        Ticket ticket = stored.ticket();
        List<Theme> stated = ticket.themes().stream()
                .flatMap(label -> themes.find(label).stream())
                .toList();
        stated.forEach(theme -> complaints.tag(stored.id(), theme, Complaints.Basis.STATED));
        if (!complaints.tags(stored.id()).isEmpty()) {
            return;
        }
        Optional<Theme> fitting = profiles.best(approved, vector, ticket.summary());
        fitting.ifPresent(theme -> complaints.tag(stored.id(), theme, Complaints.Basis.INFERRED));
        // Jira's labels mark sprints and teams as often as complaints, so they only ever match the list.
        if (fitting.isEmpty() && !ticket.inJira()) {
            ticket.themes().stream()
                    .map(Labels::of)
                    .filter(label -> !label.isEmpty() && themes.find(label).isEmpty())
                    .forEach(label -> complaints.tag(
                            stored.id(), themes.add(label, Theme.Standing.PROPOSED, ""), Complaints.Basis.STATED));
        }
    }
}
