package dev.precedent.search;

import java.util.Collection;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** Compares short texts by meaning, keeping the vectors of recent ones in memory. */
@Component
public final class Likeness {
    private static final int CACHED = 8192;

    private final Embedder embedder;
    private final ConcurrentLruCache<String, float[]> vectors;

    public Likeness(Embedder embedder) {
        this.embedder = embedder;
        this.vectors = new ConcurrentLruCache<>(CACHED, embedder::embed);
    }

    /** The cosine, or 0 without an embedding model. */
    public double of(String one, String other) {
        return embedder.load() ? cosine(vectors.get(one), vectors.get(other)) : 0;
    }

    public Optional<float[]> vector(String text) {
        return embedder.load() ? Optional.of(vectors.get(text)) : Optional.empty();
    }

    /** Of two vectors of length 1. */
    public static double cosine(float[] one, float[] other) {
        float sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }

    /** The direction of their sum, at length 1. */
    public static float[] middle(Collection<float[]> vectors) {
        float[] sum = new float[vectors.iterator().next().length];
        for (float[] vector : vectors) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += vector[i];
            }
        }
        float length = (float) Math.sqrt(cosine(sum, sum));
        for (int i = 0; i < sum.length; i++) {
            sum[i] /= length;
        }
        return sum;
    }
}
