package dev.precedent.recall;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The candidates for one problem, before they are weighed.
 *
 * @param candidates one for each index entry, so a ticket can have several
 * @param crowding what the crowd adds to the odds of each
 * @param byKeywords what keyword search alone found, best first
 * @param byVector what vector search alone found, best first
 */
public record Shortlist(List<Candidate> candidates, double crowding, List<Scored> byKeywords, List<Scored> byVector) {
    public record Candidate(long ticketId, String key, Signals signals) {}

    public record Scored(long ticketId, double score) {}

    /** Each ticket once, by its best entry, best first. */
    public List<Match> ranked(Weights weights, int limit) {
        Set<Long> seen = new HashSet<>();
        return candidates.stream()
                .map(candidate -> new Match(
                        candidate.ticketId(),
                        candidate.key(),
                        Match.chance(weights.odds(candidate.signals()) + crowding)))
                .sorted(Comparator.comparingDouble(Match::confidence).reversed().thenComparing(Match::key))
                .filter(match -> seen.add(match.ticketId()))
                .limit(limit)
                .toList();
    }
}
