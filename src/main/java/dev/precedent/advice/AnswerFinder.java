package dev.precedent.advice;

import dev.precedent.advice.Votes.Ballot;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.StoredExperience;
import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.fix.Tally;
import dev.precedent.search.Analyzer;
import dev.precedent.search.Boilerplate;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Ranks the answers of similar tickets by their {@link Votes}, the same answer on many being one. */
@Component
final class AnswerFinder {
    /** Of the answers on tickets that are not close, so many of the best are looked at. */
    private static final int CONTENDERS = 10;

    /** A ticket adds to an answer's count if it is at least this share as close as the closest that has any. */
    private static final double COUNTED = 0.2;

    private static final Votes.Result UNVOTED = new Votes.Result(0, 0);

    private final Tickets tickets;
    private final Experiences experiences;
    private final Unhelpful unhelpful;
    private final Boilerplate boilerplate;
    private final CrossCustomer masking;
    private final SameFix same;
    private final Analyzer analyzer;

    AnswerFinder(
            Tickets tickets,
            Experiences experiences,
            Unhelpful unhelpful,
            Boilerplate boilerplate,
            CrossCustomer masking,
            SameFix same,
            Analyzer analyzer) {
        this.tickets = tickets;
        this.experiences = experiences;
        this.unhelpful = unhelpful;
        this.boilerplate = boilerplate;
        this.masking = masking;
        this.same = same;
        this.analyzer = analyzer;
    }

    /**
     * The answers, best first, and what failed on the close tickets; each with its confidence.
     *
     * @param matches recall's confidence in each ticket
     * @param close the confidence from which a ticket is taken for the same problem
     */
    Map<Fix, Double> rank(Map<Long, Double> matches, double close, Asking asking) {
        Map<Long, List<StoredExperience>> learned = new HashMap<>(experiences.live(matches.keySet(), asking.asOf()));
        Stream.ofNullable(asking.ticket())
                .flatMap(own -> unhelpful.sourcesOn(own.id()).stream())
                .forEach(learned::remove);
        ToDoubleFunction<Long> match = ticket -> matches.getOrDefault(ticket, 0.0);
        List<StoredExperience> answers = learned.values().stream()
                .flatMap(List::stream)
                .filter(stored -> stored.current().isAnswer())
                .sorted(Comparator.comparing(StoredExperience::id))
                .toList();
        UnaryOperator<String> bare = boilerplate.remover(
                answers.stream().map(stored -> stored.current().action()).toList());
        Map<Long, Integer> dismissals = unhelpful.counts(learned.keySet());
        List<Ballot> ballots = answers.stream()
                .map(stored -> new Ballot(
                        stored.id(),
                        stored.ticketId(),
                        match.applyAsDouble(stored.ticketId())
                                / (1 + dismissals.getOrDefault(stored.ticketId(), 0) / 2.0),
                        stored.current(),
                        bare.apply(stored.current().action())))
                .filter(ballot -> !ballot.words().isBlank())
                .toList();
        Map<String, Votes.Result> votes = Votes.count(ballots, analyzer);

        Map<Long, Double> standing = new HashMap<>();
        ballots.forEach(ballot -> standing.merge(
                ballot.ticketId(), votes.getOrDefault(ballot.id(), UNVOTED).rank(), Math::max));
        Comparator<Long> bestFirst = Comparator.<Long>comparingDouble(ticket -> -standing.getOrDefault(ticket, 0.0))
                .thenComparingDouble(ticket -> -match.applyAsDouble(ticket))
                .thenComparing(Comparator.naturalOrder());
        List<Long> chosen = Stream.concat(
                        learned.keySet().stream().filter(ticket -> match.applyAsDouble(ticket) >= close),
                        standing.keySet().stream().sorted(bestFirst).limit(CONTENDERS))
                .toList();
        double counted = Math.min(
                close,
                COUNTED * standing.keySet().stream().mapToDouble(match).max().orElse(0));
        Tally tally = new Tally(same);
        tickets.find(chosen).stream()
                .filter(stored -> stored.ticket().isRecallable())
                .sorted(Comparator.comparing((StoredTicket stored) -> match.applyAsDouble(stored.id()) < counted)
                        .thenComparing(StoredTicket::id, bestFirst))
                .forEach(stored -> {
                    double sure = match.applyAsDouble(stored.id());
                    UnaryOperator<String> masked = masking.of(stored.ticket());
                    UnaryOperator<String> shown = text -> masked.apply(bare.apply(text));
                    tally.add(
                            Citation.of(stored),
                            learned.getOrDefault(stored.id(), List.of()).stream()
                                    .filter(each -> votes.containsKey(each.id())
                                            || (sure >= close && !each.current().isAnswer()))
                                    .filter(each -> sure >= counted
                                            || !tally.has(
                                                    shown.apply(each.current().action())))
                                    .toList(),
                            asking.isFrom(stored.ticket()),
                            shown);
                });
        Map<Fix, Double> ranked = new LinkedHashMap<>();
        tally.fixes().stream()
                .sorted(Comparator.comparingDouble(fix -> -best(fix, votes, Votes.Result::rank) * fix.reliability()))
                .forEach(fix -> ranked.put(
                        fix,
                        fix.isToAvoid()
                                ? match.applyAsDouble(fix.sources().get(0).id())
                                : best(fix, votes, Votes.Result::confidence)));
        return ranked;
    }

    private static double best(Fix fix, Map<String, Votes.Result> votes, ToDoubleFunction<Votes.Result> measure) {
        return fix.memories().stream()
                .map(id -> votes.getOrDefault(id, UNVOTED))
                .mapToDouble(measure)
                .max()
                .orElse(0);
    }
}
