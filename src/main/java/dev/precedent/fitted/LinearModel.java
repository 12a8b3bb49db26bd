package dev.precedent.fitted;

import dev.precedent.common.Resources;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** A weight for each feature. Its file holds, in rising order, each name's four bytes and its weight's two. */
public final class LinearModel {
    private static final int ENTRY = Integer.BYTES + Short.BYTES;
    private static final double STEPS_PER_UNIT = 1024;

    private final int[] names;
    private final short[] weights;

    public LinearModel(byte[] file) {
        ByteBuffer entries = ByteBuffer.wrap(file);
        names = new int[file.length / ENTRY];
        weights = new short[names.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = entries.getInt();
            weights[i] = entries.getShort();
        }
    }

    public static LinearModel shipped(String name) {
        return new LinearModel(Resources.bytes("fitted/" + name + ".weights"));
    }

    public static byte[] file(SortedMap<Integer, Double> weights) {
        ByteBuffer entries = ByteBuffer.allocate(weights.size() * ENTRY);
        weights.forEach((name, weight) -> entries.putInt(name).putShort((short)
                Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight * STEPS_PER_UNIT)))));
        return entries.array();
    }

    /** The chance that the example is what the model looks for. */
    public double chance(Features example) {
        return 1 / (1 + Math.exp(-odds(example)));
    }

    /** The chance of each option, where exactly one is right. */
    public double[] chances(List<Features> options) {
        double[] odds = options.stream().mapToDouble(this::odds).toArray();
        double most = Arrays.stream(odds).max().orElse(0);
        double sum = Arrays.stream(odds).map(each -> Math.exp(each - most)).sum();
        return Arrays.stream(odds).map(each -> Math.exp(each - most) / sum).toArray();
    }

    /** The share of the example's features that have a weight; 1 if it has none. */
    public double shareKnown(Features example) {
        return IntStream.range(0, example.size())
                .map(at -> Arrays.binarySearch(names, example.name(at)) < 0 ? 0 : 1)
                .average()
                .orElse(1);
    }

    private double odds(Features example) {
        double sum = 0;
        for (int i = 0; i < example.size(); i++) {
            int at = Arrays.binarySearch(names, example.name(i));
            sum += at < 0 ? 0 : weights[at] * example.value(i);
        }
        return sum / STEPS_PER_UNIT;
    }
}
