package dev.precedent.replay;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.fix.SameFix;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.Analyzer;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Tickets.Heading;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What the desk itself has said about which tickets share a problem. */
@Component
final class DeskLabels {
    private static final int AT_ONCE = 500;

    /** Bounds the comparisons on a desk with tens of thousands of outcomes. */
    private static final int LIKELIEST_ACTIONS = 20;

    private static final int LATEST_OUTCOMES = 2000;

    /** A success, by when it became known. */
    private record Worked(Heading ticket, String action, Instant known) {}

    /** A ticket and the earlier ones that recall should find for it. */
    record Label(Heading ticket, Set<Heading> answers) {}

    /** @param linked every ticket with a duplicate link, whether or not it has an earlier duplicate */
    record Found(List<Label> duplicates, List<Label> outcomes, Set<Long> linked) {}

    private final Ledger ledger;
    private final Tickets tickets;
    private final Experiences experiences;
    private final SameFix sameFix;
    private final Analyzer analyzer;

    DeskLabels(Ledger ledger, Tickets tickets, Experiences experiences, SameFix sameFix, Analyzer analyzer) {
        this.ledger = ledger;
        this.tickets = tickets;
        this.experiences = experiences;
        this.sameFix = sameFix;
        this.analyzer = analyzer;
    }

    Found find() {
        List<Label> duplicates = new ArrayList<>();
        Set<Long> linked = new HashSet<>();
        for (Set<Long> group : duplicateGroups()) {
            linked.addAll(group);
            Collection<Heading> members = tickets.headings(group).values();
            members.forEach(member -> label(
                            member,
                            members.stream().filter(other -> other.created().isBefore(member.created())))
                    .ifPresent(duplicates::add));
        }
        return new Found(duplicates, byOutcome(), linked);
    }

    /** Links are followed both ways, and through tickets that the ledger lacks. */
    private List<Set<Long>> duplicateGroups() {
        Map<String, List<String>> neighbours = new HashMap<>();
        ledger.sql("""
                select coalesce('/' || a.ticket_id, l.from_key), coalesce('/' || b.ticket_id, l.to_key) from ticket_link l
                left join ticket_key a on a.key = l.from_key left join ticket_key b on b.key = l.to_key where l.kind = 'DUPLICATES'""")
                .query((row, n) -> List.of(row.getString(1), row.getString(2)))
                .list()
                .forEach(ends -> ends.forEach(end -> neighbours
                        .computeIfAbsent(end, none -> new ArrayList<>())
                        .addAll(ends)));
        List<Set<Long>> groups = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String start : neighbours.keySet()) {
            Set<Long> group = new HashSet<>();
            Deque<String> open = new ArrayDeque<>(List.of(start));
            while (!open.isEmpty()) {
                String end = open.pop();
                if (seen.add(end)) {
                    open.addAll(neighbours.getOrDefault(end, List.of()));
                    // A key holds no slash, so one marks an id.
                    if (end.startsWith("/")) {
                        group.add(Long.valueOf(end.substring(1)));
                    }
                }
            }
            groups.add(group);
        }
        return groups;
    }

    /** The answers to a ticket are those on which its fix was already known to have worked. */
    private List<Label> byOutcome() {
        List<Worked> successes = successes();
        Map<String, List<Worked>> byAction = successes.stream().collect(groupingBy(Worked::action));
        Map<String, List<String>> byTerm = new HashMap<>();
        byAction.keySet()
                .forEach(action -> terms(action)
                        .forEach(term -> byTerm.computeIfAbsent(term, none -> new ArrayList<>())
                                .add(action)));
        Map<String, List<String>> alike = new HashMap<>();
        return successes.stream()
                .sorted(Comparator.comparing((Worked worked) -> worked.ticket().created())
                        .reversed())
                .limit(LATEST_OUTCOMES)
                .flatMap(worked -> label(
                        worked.ticket(),
                        alike.computeIfAbsent(worked.action(), action -> sameAs(action, byTerm)).stream()
                                .flatMap(action -> byAction.getOrDefault(action, List.of()).stream())
                                .filter(other -> other.known()
                                                .isBefore(worked.ticket().created())
                                        && other.ticket()
                                                .created()
                                                .isBefore(worked.ticket().created()))
                                .map(Worked::ticket))
                        .stream())
                .toList();
    }

    private List<String> sameAs(String action, Map<String, List<String>> byTerm) {
        Map<String, Integer> shared = new TreeMap<>();
        terms(action)
                .forEach(term ->
                        byTerm.getOrDefault(term, List.of()).forEach(other -> shared.merge(other, 1, Integer::sum)));
        Stream<String> likeliest = shared.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(LIKELIEST_ACTIONS)
                .map(Map.Entry::getKey);
        return Stream.concat(Stream.of(action), likeliest)
                .distinct()
                .filter(other -> sameFix.test(action, other))
                .toList();
    }

    private List<Worked> successes() {
        List<Long> ids = ledger.column(
                Long.class,
                "select distinct ticket_id from experience e where outcome = 'SUCCESS' or exists (select 1 from amendment where memory_id = e.id) order by 1");
        List<Worked> successes = new ArrayList<>();
        for (int from = 0; from < ids.size(); from += AT_ONCE) {
            List<Long> some = ids.subList(from, Math.min(ids.size(), from + AT_ONCE));
            Map<Long, List<Experience>> learned = experiences.of(some);
            tickets.headings(some)
                    .forEach((id, ticket) -> learned.getOrDefault(id, List.of()).stream()
                            // One upgrade ends many problems, so sharing it says nothing about sharing a problem.
                            .filter(experience -> experience.isAttempt()
                                    && experience.source() != Experience.Source.CALLBACK
                                    && experience.outcome() == Outcome.SUCCESS)
                            .forEach(experience ->
                                    successes.add(new Worked(ticket, experience.action(), experience.known()))));
        }
        return successes;
    }

    private Set<String> terms(String action) {
        return new HashSet<>(analyzer.terms(action));
    }

    private static Optional<Label> label(Heading ticket, Stream<Heading> answers) {
        return Optional.of(new Label(ticket, answers.collect(toSet())))
                .filter(label -> !label.answers().isEmpty());
    }
}
