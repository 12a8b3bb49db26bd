package dev.precedent.replay;

import dev.precedent.recall.Match;
import dev.precedent.recall.Shortlist;
import dev.precedent.recall.Weights;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What one way of searching said to a trial.
 *
 * @param found ticket ids, best first
 * @param strength orders its replies from the least to the most sure
 */
record Reply(Trial trial, List<Long> found, double strength) {
    static final int DEPTH = 10;

    /** A note shows three precedents. */
    private static final int SHOWN = 3;

    /** The usual constant of reciprocal rank fusion. */
    private static final int FUSION = 60;

    private static final int FUSED_DEPTH = 64;

    static Reply ofPrecedent(Trial trial, Weights weights) {
        List<Match> matches = trial.shortlist().ranked(weights, DEPTH);
        return new Reply(
                trial,
                matches.stream().map(Match::ticketId).toList(),
                matches.isEmpty() ? Double.NEGATIVE_INFINITY : matches.get(0).odds());
    }

    /** BM25 grows with the length of the query, so its strength is the first score over the tenth. */
    static Reply ofKeywords(Trial trial) {
        List<Shortlist.Scored> hits = trial.shortlist().byKeywords();
        return of(
                trial,
                hits,
                hits.isEmpty() ? 1 : hits.get(Math.min(DEPTH, hits.size()) - 1).score());
    }

    static Reply ofVectors(Trial trial) {
        return of(trial, trial.shortlist().byVector(), 1);
    }

    static Reply ofFusion(Trial trial) {
        Map<Long, Double> fused = new LinkedHashMap<>();
        for (List<Shortlist.Scored> hits :
                List.of(trial.shortlist().byVector(), trial.shortlist().byKeywords())) {
            for (int rank = 0; rank < Math.min(FUSED_DEPTH, hits.size()); rank++) {
                fused.merge(hits.get(rank).ticketId(), 1.0 / (FUSION + rank + 1), Double::sum);
            }
        }
        Reply reply = of(
                trial,
                fused.entrySet().stream()
                        .sorted(Map.Entry.<Long, Double>comparingByValue().reversed())
                        .map(entry -> new Shortlist.Scored(entry.getKey(), entry.getValue()))
                        .toList(),
                1);
        // Many replies have a ticket that is first on both lists; the cosine tells those apart.
        return new Reply(trial, reply.found, reply.strength + 1e-6 * Math.max(0, ofVectors(trial).strength));
    }

    private static Reply of(Trial trial, List<Shortlist.Scored> hits, double unit) {
        return new Reply(
                trial,
                hits.stream().limit(DEPTH).map(Shortlist.Scored::ticketId).toList(),
                hits.isEmpty() ? Double.NEGATIVE_INFINITY : hits.get(0).score() / unit);
    }

    /** The place of the first answer, from 1; 0 if none was found. */
    int rank() {
        return IntStream.range(0, found.size())
                        .filter(place -> trial.answers().containsKey(found.get(place)))
                        .findFirst()
                        .orElse(-1)
                + 1;
    }

    boolean findsWithin(int places) {
        return rank() > 0 && rank() <= places;
    }

    boolean isRight() {
        return findsWithin(SHOWN);
    }
}
