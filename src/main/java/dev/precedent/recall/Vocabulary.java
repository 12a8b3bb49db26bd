package dev.precedent.recall;

import dev.precedent.search.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * Compares a problem's words with its candidates'. A term weighs by how rare it is among the candidates: that tells
 * near neighbours apart better than its rarity on the whole desk, and owes nothing to the index or to later tickets.
 */
final class Vocabulary {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_MATTERS = 0.75;

    /** As if there were this many more candidates, so that on a tiny desk a shared term still counts as rare. */
    private static final int UNSEEN = 11;

    /** The terms of one text, counted. */
    record Bag(Set<String> title, Map<String, Integer> counts, int length) {
        static Bag of(Words words) {
            List<String> terms = words.weighted();
            Map<String, Integer> counts = new HashMap<>(2 * terms.size());
            terms.forEach(term -> counts.merge(term, 1, Integer::sum));
            return new Bag(new LinkedHashSet<>(words.title()), counts, terms.size());
        }
    }

    private final Bag problem;
    private final Map<String, Float> query;
    private final Collection<Bag> candidates;
    private final double usualLength;
    private final Map<String, Double> rarities = new HashMap<>();

    Vocabulary(Words problem, Collection<Bag> candidates) {
        this.problem = Bag.of(problem);
        this.query = problem.query();
        this.candidates = candidates;
        this.usualLength =
                Math.max(1, candidates.stream().mapToInt(Bag::length).average().orElse(1));
    }

    double bm25(Bag candidate) {
        double half = SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * candidate.length() / usualLength);
        double score = 0;
        for (Map.Entry<String, Float> term : query.entrySet()) {
            Integer count = candidate.counts().get(term.getKey());
            if (count != null) {
                score += term.getValue() * rarity(term.getKey()) * count / (count + half);
            }
        }
        return score;
    }

    /**
     * How much of each title stands anywhere in the other text, from 0 to 1.
     *
     * @param recurrence the crowd's; where every candidate is this problem, none of its words is rare, and they count plainly
     */
    double titles(Bag candidate, double recurrence) {
        double plain = recurrence == 0 ? 0 : shared(candidate, term -> 1);
        // Squared, since a few words that every title has are a template and no recurrence.
        return Math.max(shared(candidate, this::rarity), recurrence * plain * plain);
    }

    private double shared(Bag candidate, ToDoubleFunction<String> weights) {
        return (covered(problem, candidate, weights) + covered(candidate, problem, weights)) / 2;
    }

    private static double covered(Bag titled, Bag other, ToDoubleFunction<String> weights) {
        double all = 0;
        double found = 0;
        for (String term : titled.title()) {
            double weight = weights.applyAsDouble(term);
            all += weight;
            found += other.counts().containsKey(term) ? weight : 0;
        }
        return all == 0 ? 0 : found / all;
    }

    private double rarity(String term) {
        return rarities.computeIfAbsent(term, absent -> {
            int holders = 0;
            for (Bag candidate : candidates) {
                holders += candidate.counts().containsKey(term) ? 1 : 0;
            }
            return Math.log((candidates.size() + UNSEEN) / (holders + 0.5));
        });
    }
}
