package dev.precedent.recall;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Weighs one candidate's signals into a confidence. Likeness counts by how far it stands out from the crowd: in a large
 * desk about one product every ticket has close neighbours. docs/measurements.md says where the weights are from.
 *
 * @param crowd the usual cosine of a neighbour that is not the same problem
 * @param usualAge the candidates' mean of {@link #age}
 */
record Ranking(double crowd, double usualAge) {
    private static final double STANDS_OUT = 13;
    private static final double KEYWORDS = 3;
    private static final double TITLE = 1.5;
    private static final double NEARNESS = 0.45;
    private static final double CROWD = 4;
    private static final double CROWDED = -1.1;
    private static final double BIAS = -7.2;

    private static final int CROWD_FROM = 25;
    private static final int CROWD_TO = 50;

    /** A small desk has no crowd to measure; unrelated tickets about one product reach about this. */
    private static final double THINNEST_CROWD = 0.28;

    /** From here on, words and meaning alone leave many candidates level. */
    private static final double FULL_CROWD = 0.43;

    /** A problem reported fifty times is its own crowd, and must still be recalled. */
    private static final double DENSEST_CROWD = 0.62;

    /** Without vectors, shared title words stand in for likeness. */
    private static final double TITLE_AS_LIKENESS = 0.45;

    /** A fix from five years ago is no less likely than one from last year. */
    private static final double OLDEST_DAYS = 365;

    /**
     * @param cosines those of the nearest tickets, in falling order
     * @param apart how far each candidate is from the problem in time
     */
    static Ranking among(List<Double> cosines, List<Duration> apart) {
        double crowd = IntStream.range(CROWD_FROM, CROWD_TO)
                .mapToDouble(rank -> rank < cosines.size() ? cosines.get(rank) : THINNEST_CROWD)
                .average()
                .orElseThrow();
        return new Ranking(
                Math.max(THINNEST_CROWD, Math.min(DENSEST_CROWD, crowd)),
                apart.stream().mapToDouble(Ranking::age).average().orElse(0));
    }

    /**
     * Time counts only in a crowd, and only against the other candidates. So it changes nothing on a small desk, or
     * where all of history is old.
     *
     * @param keywords BM25 as a share of the best candidate's
     * @param title the overlap of the two titles' terms, from 0 to 1
     */
    double confidence(@Nullable Double cosine, double keywords, double title, Duration apart) {
        double standsOut = cosine == null ? TITLE_AS_LIKENESS * title : cosine - crowd;
        double crowded = Math.min(1, (crowd - THINNEST_CROWD) / (FULL_CROWD - THINNEST_CROWD));
        return Match.chance(STANDS_OUT * standsOut
                + KEYWORDS * keywords
                + TITLE * title
                + CROWD * (crowd - THINNEST_CROWD)
                + crowded * (NEARNESS * (usualAge - age(apart)) + CROWDED)
                + BIAS);
    }

    private static double age(Duration apart) {
        return Math.log1p(Math.min(OLDEST_DAYS, apart.abs().toMinutes() / (24.0 * 60)));
    }
}
