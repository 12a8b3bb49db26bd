package dev.precedent.recall;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The candidates as a whole. In a large desk about one product every ticket has close neighbours, so likeness counts by
 * how far it stands out from them.
 *
 * @param cosine the usual one of a neighbour that is not the same problem
 * @param recurrence from 0 to 1, how far the crowd looks like this very problem, reported many times
 * @param usualAge the candidates' mean of {@link #age}
 */
record Crowd(double cosine, double recurrence, double usualAge) {
    private static final int FROM = 25;
    private static final int TO = 50;

    /** A small desk has no crowd to measure; unrelated tickets about one product reach about this. */
    private static final double THINNEST = 0.28;

    /** From here on, words and meaning alone leave many candidates level. */
    private static final double FULL = 0.43;

    /** A problem reported fifty times is its own crowd, and must still be recalled. */
    private static final double DENSEST = 0.62;

    private static final double RECURRING = 0.75;

    /** Together these raise the cosine that it takes to speak: steeply up to a full crowd, and gently beyond. */
    private static final double DENSITY = 10;

    private static final double CROWDED = -3.25;

    /** A fix from five years ago is no less likely than one from last year. */
    private static final double OLDEST_DAYS = 365;

    /**
     * @param cosines those of the nearest tickets, in falling order
     * @param apart how far each candidate is from the problem in time
     */
    static Crowd of(List<Double> cosines, List<Duration> apart) {
        double usual = IntStream.range(FROM, TO)
                .mapToDouble(rank -> rank < cosines.size() ? cosines.get(rank) : THINNEST)
                .average()
                .orElseThrow();
        return new Crowd(
                Math.max(THINNEST, Math.min(DENSEST, usual)),
                Math.max(0, Math.min(1, (usual - DENSEST) / (RECURRING - DENSEST))),
                apart.stream().mapToDouble(Crowd::age).average().orElse(0));
    }

    /** Time counts only in a crowd, and only against the others: not on a small desk, nor where all history is old. */
    double nearness(Duration apart) {
        return fullness() * (usualAge - age(apart));
    }

    /** What the crowd adds to every candidate's odds. */
    double odds() {
        return DENSITY * (cosine - THINNEST) + CROWDED * fullness();
    }

    private double fullness() {
        return Math.min(1, (cosine - THINNEST) / (FULL - THINNEST));
    }

    private static double age(Duration apart) {
        return Math.log1p(Math.min(OLDEST_DAYS, apart.abs().toMinutes() / (24.0 * 60)));
    }
}
