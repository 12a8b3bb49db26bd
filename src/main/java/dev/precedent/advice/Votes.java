package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.recall.Match;
import dev.precedent.search.Analyzer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Questions are worded anew each time, but a desk's answers recur. So each similar ticket votes for its own answer, and
 * for the others as far as they read like it. docs/measurements.md says how the numbers were chosen.
 */
final class Votes {
    private static final int READ = 800;

    /** A person's record outweighs several readings. */
    private static final double RECORDED = 4;

    private static final double CONFIRMED = 1.2;
    private static final double PARTIAL = 0.8;

    /** An answer's own ticket counts for less than another's that says the same. */
    private static final double OWN = 0.5;

    /** The votes that a desk with few tickets is taken to have, so that a lone voice is not unanimous. */
    private static final double QUORUM = 10;

    /** However many agree, the odds stay within this of the closest ticket whose answer is at least so alike. */
    private static final double MOST_LIFT = 3.5;

    private static final double ALIKE = 0.15;

    /** An answer that is this like a better one adds little to it, and makes room for another. */
    private static final double ECHO = 0.5;

    /**
     * @param id the experience's
     * @param match how sure recall is of its ticket, less what agents have called no help
     */
    record Ballot(String id, long ticketId, double match, Experience answer, String words) {}

    /**
     * @param rank orders the answers
     * @param confidence from 0 to 1, on the scale of a match's
     */
    record Result(double rank, double confidence) {}

    private Votes() {}

    /** By the ballots' ids. */
    static Map<String, Result> count(List<Ballot> ballots, Analyzer analyzer) {
        List<Map<String, Double>> vectors = vectors(ballots, analyzer);
        Instant latest = ballots.stream()
                .map(ballot -> ballot.answer().known())
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        double[] weights = ballots.stream()
                .mapToDouble(ballot -> voice(ballot) * trust(ballot.answer()) * freshness(ballot.answer(), latest))
                .toArray();
        double turnout =
                Math.max(QUORUM, ballots.stream().mapToDouble(Votes::voice).sum());
        double[] ranks = new double[ballots.size()];
        for (int at = 0; at < ballots.size(); at++) {
            Ballot own = ballots.get(at);
            double votes = OWN * weights[at];
            double closest = own.match();
            for (int other = 0; other < ballots.size(); other++) {
                Ballot voter = ballots.get(other);
                double likeness = voter.ticketId() == own.ticketId() ? 0 : cosine(vectors.get(at), vectors.get(other));
                votes += weights[other] * Math.pow(likeness, 1.3);
                closest = Math.max(closest, likeness >= ALIKE ? voter.match() : 0);
            }
            double backing = Match.chance(
                    Math.min(2 * Math.log(votes) - 0.6 * Math.log(turnout) + 1.4, Match.odds(closest) + MOST_LIFT));
            // A ticket that is nearly the same is a reason of its own.
            ranks[at] = 1 - (1 - backing) * (1 - Math.pow(own.match(), 3));
        }
        Map<String, Result> results = new HashMap<>();
        List<Integer> leaders = new ArrayList<>();
        IntStream.range(0, ranks.length)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -ranks[at]))
                .forEach(at -> {
                    boolean echoes =
                            leaders.stream().anyMatch(leader -> cosine(vectors.get(at), vectors.get(leader)) >= ECHO);
                    if (!echoes) {
                        leaders.add(at);
                    }
                    Ballot own = ballots.get(at);
                    results.put(
                            own.id(),
                            new Result(echoes ? ranks[at] / 10 : ranks[at], Math.max(ranks[at], own.match())));
                });
        return results;
    }

    private static double voice(Ballot ballot) {
        return Math.pow(ballot.match(), 0.45);
    }

    private static double freshness(Experience answer, Instant latest) {
        return Math.pow(1 + Duration.between(answer.known(), latest).toDays() / 30.0, -0.15);
    }

    private static double trust(Experience answer) {
        if (answer.outcome() == Outcome.SUCCESS) {
            return answer.isPersonsWord() ? RECORDED : CONFIRMED;
        }
        return answer.outcome() == Outcome.PARTIAL ? PARTIAL : 1;
    }

    /** TF-IDF at length 1, a term being as rare as it is among these answers. */
    private static List<Map<String, Double>> vectors(List<Ballot> ballots, Analyzer analyzer) {
        Map<String, Integer> holders = new HashMap<>();
        List<Map<String, Double>> vectors = ballots.stream()
                .map(ballot -> {
                    Map<String, Double> counts = new HashMap<>();
                    analyzer.terms(Excerpt.head(ballot.words(), READ))
                            .forEach(term -> counts.merge(term, 1.0, Double::sum));
                    counts.keySet().forEach(term -> holders.merge(term, 1, Integer::sum));
                    return counts;
                })
                .toList();
        for (Map<String, Double> vector : vectors) {
            vector.replaceAll((term, count) ->
                    (1 + Math.log(count)) * Math.log((ballots.size() + 10.0) / holders.getOrDefault(term, 1)));
            double length = Math.sqrt(cosine(vector, vector));
            vector.replaceAll((term, weight) -> weight / length);
        }
        return vectors;
    }

    private static double cosine(Map<String, Double> one, Map<String, Double> other) {
        double sum = 0;
        for (Map.Entry<String, Double> term : one.entrySet()) {
            Double weight = other.get(term.getKey());
            sum += weight == null ? 0 : weight * term.getValue();
        }
        return sum;
    }
}
