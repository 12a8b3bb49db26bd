package dev.precedent.theme;

import dev.precedent.search.Likeness;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds groups of vectors that lie close around one of them, the largest first. Most vectors end up in none. */
final class Clusters {
    private static final double CLOSE = 0.55;

    /** In a desk about one narrow product everything is close, so a neighbour must also stand out from the rest. */
    private static final double STANDS_OUT = 0.3;

    private Clusters() {}

    /** Each cluster lists positions in {@code vectors}, its centre first. */
    static List<List<Integer>> in(List<float[]> vectors, int smallest, int most) {
        if (vectors.size() < smallest) {
            return List.of();
        }
        // The square of the mean vector's length is the mean cosine.
        float[] middle = Likeness.middle(vectors);
        double usual = Math.pow(
                vectors.stream()
                        .mapToDouble(vector -> Likeness.cosine(vector, middle))
                        .average()
                        .orElse(0),
                2);
        double close = Math.max(CLOSE, Math.min(usual, 0.4) * Math.min(1, vectors.size() / 100.0) + STANDS_OUT);
        List<BitSet> near = Stream.generate(BitSet::new).limit(vectors.size()).toList();
        for (int one = 0; one < vectors.size(); one++) {
            for (int other = 0; other < one; other++) {
                if (Likeness.cosine(vectors.get(one), vectors.get(other)) >= close) {
                    near.get(one).set(other);
                    near.get(other).set(one);
                }
            }
        }
        List<List<Integer>> clusters = new ArrayList<>();
        while (clusters.size() < most) {
            int centre = IntStream.range(0, near.size())
                    .boxed()
                    .max(Comparator.comparingInt(at -> near.get(at).cardinality()))
                    .orElseThrow();
            BitSet members = (BitSet) near.get(centre).clone();
            if (members.cardinality() + 1 < smallest) {
                break;
            }
            clusters.add(IntStream.concat(IntStream.of(centre), members.stream())
                    .boxed()
                    .toList());
            members.set(centre);
            members.stream().forEach(taken -> near.get(taken).clear());
            near.forEach(others -> others.andNot(members));
        }
        return clusters;
    }
}
