package dev.precedent.recall;

import java.util.List;

/** @param confidence from 0 to 1: roughly the chance that a desk would link the two as duplicates */
public record Match(long ticketId, String key, double confidence) {
    /** At this confidence a match is worth an agent's attention. */
    private static final double CONFIDENT = 0.45;

    public static final double SPEAKING_ODDS = Math.log(CONFIDENT / (1 - CONFIDENT));

    /** Beside a confident match, one this good is taken for the same problem too. */
    public static final double SUPPORTING = 0.2;

    public boolean isConfident() {
        return isConfident(confidence);
    }

    public static boolean isConfident(double confidence) {
        return confidence >= CONFIDENT;
    }

    public static boolean anyConfident(List<Match> matches) {
        return matches.stream().anyMatch(Match::isConfident);
    }

    /** The matches to draw advice from; none unless one is confident. */
    public static List<Match> fitting(List<Match> matches) {
        return anyConfident(matches)
                ? matches.stream()
                        .filter(match -> match.confidence >= SUPPORTING)
                        .toList()
                : List.of();
    }

    /** The logarithm of the odds, in which evidence adds up. */
    public double odds() {
        return odds(confidence);
    }

    public static double odds(double chance) {
        return Math.log(chance / (1 - chance));
    }

    public static double chance(double odds) {
        return 1 / (1 + Math.exp(-odds));
    }
}
