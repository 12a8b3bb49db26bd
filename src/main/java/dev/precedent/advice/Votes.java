package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.search.Analyzer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Questions are worded anew each time, but a desk's answers recur. So each similar ticket votes for its own answer, and
 * for the others as far as they read like it. docs/measurements.md says how the numbers were chosen.
 */
final class Votes {
    private static final int READ = 800;

    /** A person's record outweighs several readings. */
    private static final double RECORDED = 4;

    private static final double CONFIRMED = 1.5;
    private static final double PARTIAL = 0.8;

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
        Map<String, Result> results = new HashMap<>();
        for (int own = 0; own < ballots.size(); own++) {
            double rank = 0;
            double doubt = 1;
            for (int other = 0; other < ballots.size(); other++) {
                Ballot voter = ballots.get(other);
                double likeness = own == other
                        ? 1
                        : voter.ticketId() == ballots.get(own).ticketId()
                                ? 0
                                : cosine(vectors.get(own), vectors.get(other));
                rank += Math.sqrt(voter.match()) * trust(voter.answer()) * likeness;
                doubt *= 1 - voter.match() * likeness;
            }
            results.put(ballots.get(own).id(), new Result(rank, 1 - doubt));
        }
        return results;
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
