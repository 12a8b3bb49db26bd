package dev.precedent.fitted;

import java.util.Arrays;
import java.util.Collection;

/** What a model sees of one example: values under hashed names, so that its weights hold no text. */
public final class Features {
    private int[] names = new int[64];
    private float[] values = new float[64];
    private int size;

    public Features add(String name, double value) {
        return add(name.hashCode(), value);
    }

    public Features flag(String name, boolean holds) {
        return holds ? add(name, 1) : this;
    }

    /** Adds terms so that a long text weighs no more than a short one. */
    public Features addTerms(String role, Collection<Integer> terms, double weight) {
        double each = weight / Math.sqrt(terms.size() + 4);
        terms.forEach(term -> add(Terms.pair(role.hashCode(), term), each));
        return this;
    }

    public int size() {
        return size;
    }

    public int name(int at) {
        return names[at];
    }

    public float value(int at) {
        return values[at];
    }

    private Features add(int name, double value) {
        if (size == names.length) {
            names = Arrays.copyOf(names, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        names[size] = name;
        values[size++] = (float) value;
        return this;
    }
}
