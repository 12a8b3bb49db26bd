package dev.precedent.fix;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.StoredExperience;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts experiences into fixes. */
public final class Tally {
    private static final int COMPARED = 5;

    private record Trial(
            Citation source,
            String id,
            Experience experience,
            String action,
            @Nullable String verification) {
        Outcome outcome() {
            return experience.outcome();
        }
    }

    private record Group(Set<String> wordings, Set<String> remarks, Map<Long, Trial> byTicket) {}

    private final SameFix same;
    private final List<Group> groups = new ArrayList<>();

    public Tally(SameFix same) {
        this.same = same;
    }

    /**
     * Add the best-matching ticket first.
     *
     * @param experiences the ticket's, oldest first
     * @param own whether the ticket is the reader's own customer's
     * @param shown makes the ticket's words fit for the reader
     */
    public Tally add(Citation ticket, List<StoredExperience> experiences, boolean own, UnaryOperator<String> shown) {
        for (StoredExperience stored : experiences) {
            Experience experience = stored.current();
            if (experience.isAttempt()) {
                String verification = experience.outcome() == Outcome.UNKNOWN ? null : experience.verification();
                Trial trial = new Trial(
                        ticket,
                        stored.id(),
                        experience,
                        shown.apply(experience.action()),
                        verification == null ? null : shown.apply(verification));
                Group group = groupOf(trial.action());
                group.wordings().add(trial.action());
                stored.history().annotations(!own).stream().map(shown).forEach(group.remarks()::add);
                group.byTicket()
                        .merge(
                                ticket.id(),
                                trial,
                                (earlier, later) ->
                                        later.experience().overrules(earlier.experience()) ? later : earlier);
            }
        }
        return this;
    }

    /** In the order in which they were first added. */
    public List<Fix> fixes() {
        return groups.stream().map(Tally::fix).toList();
    }

    public boolean has(String action) {
        return find(action).isPresent();
    }

    private Group groupOf(String action) {
        return find(action).orElseGet(() -> {
            groups.add(new Group(new LinkedHashSet<>(), new LinkedHashSet<>(), new LinkedHashMap<>()));
            return groups.get(groups.size() - 1);
        });
    }

    /** A wording must agree with most of a group, or a chain of near matches would join unlike fixes. */
    private Optional<Group> find(String action) {
        return groups.stream()
                .filter(group -> group.wordings().contains(action))
                .findFirst()
                .or(() -> groups.stream()
                        .filter(group -> 2
                                        * group.wordings().stream()
                                                .limit(COMPARED)
                                                .filter(known -> same.test(known, action))
                                                .count()
                                >= Math.min(COMPARED, group.wordings().size()))
                        .findFirst());
    }

    private static Fix fix(Group group) {
        // The wording comes from a ticket that bears out the verdict, and from a correction before all.
        List<Trial> all = group.byTicket().values().stream()
                .sorted(Comparator.comparing(Trial::outcome)
                        .thenComparing(trial -> trial.experience().by() == null
                                || trial.experience().source() == Experience.Source.COMMAND))
                .toList();
        boolean toAvoid = count(all, Outcome.FAILURE) > count(all, Outcome.SUCCESS) + count(all, Outcome.PARTIAL);
        List<Trial> trials = all.stream()
                .sorted(Comparator.comparing(trial -> trial.outcome() == Outcome.UNKNOWN
                        ? 2
                        : (trial.outcome() == Outcome.FAILURE) == toAvoid ? 0 : 1))
                .toList();
        Trial first = trials.get(0);
        // A ticket with no outcome is cited only when there is no other; it would seem to back the count.
        List<Trial> cited = trials.stream()
                .filter(trial -> first.outcome() == Outcome.UNKNOWN || trial.outcome() != Outcome.UNKNOWN)
                .toList();
        return new Fix(
                Stream.concat(Stream.of(first.action()), group.wordings().stream())
                        .distinct()
                        .toList(),
                count(trials, Outcome.SUCCESS),
                count(trials, Outcome.FAILURE),
                count(trials, Outcome.PARTIAL),
                trials.stream()
                        .filter(trial -> trial.outcome() == first.outcome())
                        .flatMap(trial -> Stream.ofNullable(trial.verification()))
                        .findFirst()
                        .orElse(null),
                List.copyOf(group.remarks()),
                cited.stream().map(Trial::source).toList(),
                cited.stream().map(Trial::id).toList());
    }

    private static int count(List<Trial> trials, Outcome outcome) {
        return (int) trials.stream().filter(trial -> trial.outcome() == outcome).count();
    }
}
