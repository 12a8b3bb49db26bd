package dev.precedent.recall;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Weighs one candidate's signals into a confidence. Likeness counts by how far it stands out from the crowd: in a
 * large desk about one product every ticket has close neighbours. docs/measurements.md says where the weights are from.
 *
 * @param crowd the usual cosine of a neighbour that is not the same problem
 */
record Ranking(double crowd) {
    private static final double STANDS_OUT = 13;
    private static final double KEYWORDS = 4;
    private static final double TITLE = 1.2;
    private static final double BIAS = -8;

    private static final int CROWD_FROM = 25;
    private static final int CROWD_TO = 50;
    /** A small desk has no crowd to measure; unrelated tickets about one product reach about this. */
    private static final double THINNEST_CROWD = 0.28;
    /** A problem reported fifty times is its own crowd, and must still be recalled. */
    private static final double DENSEST_CROWD = 0.62;
    /** Without vectors, shared title words stand in for likeness. */
    private static final double TITLE_AS_LIKENESS = 0.45;

    /** @param cosines those of the nearest tickets, in falling order */
    static Ranking among(List<Double> cosines) {
        double crowd = IntStream.range(CROWD_FROM, CROWD_TO)
                .mapToDouble(rank -> rank < cosines.size() ? cosines.get(rank) : THINNEST_CROWD)
                .average()
                .orElseThrow();
        return new Ranking(Math.max(THINNEST_CROWD, Math.min(DENSEST_CROWD, crowd)));
    }

    /**
     * @param keywords BM25 as a share of the best candidate's
     * @param title the overlap of the two titles' terms, from 0 to 1
     */
    double confidence(@Nullable Double cosine, double keywords, double title) {
        double standsOut = cosine == null ? TITLE_AS_LIKENESS * title : cosine - crowd;
        return 1 / (1 + Math.exp(-(STANDS_OUT * standsOut + KEYWORDS * keywords + TITLE * title + BIAS)));
    }
}
