package dev.precedent.theme;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.recall.Freshness;
import dev.precedent.search.Analyzer;
import dev.precedent.search.Vectors;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Labels;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Proposes a theme where several complaints are alike and no theme fits them, rejected ones included. */
@Component
public final class Proposer {
    private static final String LOOKED = "themes.looked";
    private static final int SMALLEST = 3;
    private static final int WAITING = 30;
    private static final int HISTORY = 3000;
    private static final int RECENT = 300;

    private final Complaints complaints;
    private final Themes themes;
    private final Profiles profiles;
    private final Tickets tickets;
    private final Vectors vectors;
    private final Analyzer analyzer;
    private final Freshness freshness;
    private final State state;
    private final Ledger ledger;

    Proposer(
            Complaints complaints,
            Themes themes,
            Profiles profiles,
            Tickets tickets,
            Vectors vectors,
            Analyzer analyzer,
            Freshness freshness,
            State state,
            Ledger ledger) {
        this.complaints = complaints;
        this.themes = themes;
        this.profiles = profiles;
        this.tickets = tickets;
        this.vectors = vectors;
        this.analyzer = analyzer;
        this.freshness = freshness;
        this.state = state;
        this.ledger = ledger;
    }

    /** Looks through the history after a load, and otherwise through the recent complaints when one has come. */
    public synchronized void keepUp() {
        long newest = complaints.newestId();
        long looked = state.get(LOOKED, Long.class).orElse(0L);
        if (newest != looked && freshness.isCaughtUp() && complaints.untagged(1).isEmpty()) {
            propose(newest - looked > RECENT ? HISTORY : RECENT);
            state.put(LOOKED, newest);
        }
    }

    /** Looks through the history now, and returns the new proposals. */
    public synchronized List<Theme> fromHistory() {
        return propose(HISTORY);
    }

    private List<Theme> propose(int depth) {
        List<Theme> list = themes.all();
        int room = WAITING
                - (int) list.stream()
                        .filter(theme -> theme.state() == Theme.Standing.PROPOSED)
                        .count();
        if (room <= 0) {
            return List.of();
        }
        List<Profiles.Profile> known = profiles.of(list);
        List<Long> candidates = complaints.withoutTheme(depth);
        Map<Long, float[]> embedded = vectors.ofProblems(candidates);
        List<Tickets.Heading> unfit = tickets.headings(embedded.keySet()).values().stream()
                .filter(heading -> profiles.best(known, embedded.get(heading.id()), heading.summary())
                        .isEmpty())
                .sorted(Comparator.comparingLong(Tickets.Heading::id))
                .toList();
        Naming naming = new Naming(
                analyzer, unfit.stream().map(Tickets.Heading::summary).toList());
        return Clusters.in(
                        unfit.stream()
                                .map(heading -> requireNonNull(embedded.get(heading.id())))
                                .toList(),
                        SMALLEST,
                        room)
                .stream()
                .flatMap(cluster ->
                        propose(
                                cluster.stream()
                                        .flatMap(
                                                at -> tickets.find(unfit.get(at).id()).stream())
                                        .toList(),
                                naming)
                                .stream())
                .toList();
    }

    private Optional<Theme> propose(List<StoredTicket> members, Naming naming) {
        // A label is shown beside every customer's tickets.
        List<String> titles = members.stream()
                .map(stored -> Disclosure.acrossCustomers(
                        stored.ticket(), List.of(), stored.ticket().summary()))
                .toList();
        List<String> keywords = naming.keywords(titles);
        String all = String.join(" ", titles).toLowerCase(Locale.ROOT);
        return ledger.write(() -> IntStream.rangeClosed(Math.min(2, keywords.size()), Math.min(4, keywords.size()))
                .mapToObj(count -> Labels.of(keywords.stream()
                        .limit(count)
                        .sorted(Comparator.comparingInt(all::indexOf))
                        .collect(joining(" "))))
                .filter(label -> !label.isEmpty() && themes.find(label).isEmpty())
                .findFirst()
                .map(label -> {
                    Theme theme = themes.add(
                            label,
                            Theme.Standing.PROPOSED,
                            keywords.stream().limit(6).collect(joining(", ")));
                    tickets.headings(members.stream().map(StoredTicket::id).toList())
                            .keySet()
                            .forEach(id -> complaints.tag(id, theme, Complaints.Basis.EXAMPLE));
                    return theme;
                }));
    }
}
