package dev.precedent.advice;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.search.Analyzer;
import dev.precedent.ticket.StoredTicket;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Counts experiences into fixes: the same action in nearly the same words is one fix. */
final class Tally {
    /** Stems that turn an action into its opposite. */
    private static final Set<String> DIRECTIONS = Set.of(
            "enabl",
            "disabl",
            "off",
            "rais",
            "lower",
            "increas",
            "decreas",
            "reduc",
            "upgrad",
            "downgrad",
            "remov",
            "uninstal");

    private static final Set<String> FILLER =
            Set.of("your", "our", "my", "we", "i", "you", "try", "tri", "pleas", "again", "s");

    private record Trial(
            Evidence.Source source,
            Experience experience,
            String action,
            @Nullable String verification) {}

    private record Group(Set<String> terms, Map<Long, Trial> byTicket) {}

    private final Analyzer analyzer;
    private final List<Group> groups = new ArrayList<>();

    Tally(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    /** Add the best-matching ticket first, and each ticket's experiences oldest first. */
    void add(StoredTicket stored, Experience experience, UnaryOperator<String> forOthers) {
        String verification = experience.verification();
        Trial trial = new Trial(
                Evidence.Source.of(stored),
                experience,
                forOthers.apply(experience.action()),
                verification == null ? null : forOthers.apply(verification));
        Set<String> terms = new HashSet<>(analyzer.terms(trial.action()));
        terms.removeAll(FILLER);
        Group group = groups.stream()
                .filter(known -> same(known.terms(), terms))
                .findFirst()
                .orElseGet(() -> {
                    groups.add(new Group(terms, new LinkedHashMap<>()));
                    return groups.get(groups.size() - 1);
                });
        group.byTicket()
                .merge(
                        stored.id(),
                        trial,
                        (earlier, later) -> isRecorded(earlier) && !isRecorded(later) ? earlier : later);
    }

    List<Fix> fixes() {
        return groups.stream()
                .map(Tally::fix)
                .sorted(Comparator.comparingDouble(Fix::promise).reversed())
                .toList();
    }

    private static Fix fix(Group group) {
        // The wording comes from a ticket on which it worked, if there is one.
        List<Trial> trials = group.byTicket().values().stream()
                .sorted(Comparator.comparing(trial -> trial.experience().outcome()))
                .toList();
        Trial first = trials.get(0);
        // A ticket with no outcome is cited only when there is no other; it would seem to back the count.
        boolean confirmed = first.experience().outcome() != Outcome.UNKNOWN;
        return new Fix(
                first.action(),
                count(trials, Outcome.SUCCESS),
                count(trials, Outcome.FAILURE),
                count(trials, Outcome.PARTIAL),
                first.verification(),
                trials.stream()
                        .filter(trial -> !confirmed || trial.experience().outcome() != Outcome.UNKNOWN)
                        .map(Trial::source)
                        .toList());
    }

    private static int count(List<Trial> trials, Outcome outcome) {
        return (int) trials.stream()
                .filter(trial -> trial.experience().outcome() == outcome)
                .count();
    }

    private static boolean isRecorded(Trial trial) {
        return trial.experience().source() == Experience.Source.RECORDED;
    }

    private static boolean same(Set<String> one, Set<String> other) {
        double shared = (double) one.stream().filter(other::contains).count();
        return shared >= 0.75 * Math.min(one.size(), other.size())
                && shared >= 0.5 * Math.max(one.size(), other.size())
                && shared > 0
                && !(hasOwnDetail(one, other) && hasOwnDetail(other, one))
                && one.contains("off") == other.contains("off");
    }

    /** "Upgrade to 2.3" and "Upgrade to 2.4" share most words, as do "enable X" and "disable X". */
    private static boolean hasOwnDetail(Set<String> one, Set<String> other) {
        return one.stream()
                .anyMatch(term ->
                        !other.contains(term) && (DIRECTIONS.contains(term) || Character.isDigit(term.charAt(0))));
    }
}
