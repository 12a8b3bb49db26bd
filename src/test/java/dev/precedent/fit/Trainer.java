package dev.precedent.fit;

import dev.precedent.fitted.Features;
import dev.precedent.fitted.LinearModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Fits a {@link LinearModel} to choices among options: softmax loss, a ridge, and full-batch Adam, so it is repeatable. */
final class Trainer {
    private static final int STEPS = 90;
    private static final double RATE = 0.2;

    /** The smaller weights change few decisions, and leaving them out keeps the files small. */
    private static final int MOST_WEIGHTS = 60_000;

    record Choice(List<Features> options, int right, double weight) {
        static Choice yesOrNo(Features example, boolean yes, double weight) {
            return new Choice(List.of(example, new Features()), yes ? 0 : 1, weight);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Row(int[] columns, float[] values) {}

    private final List<Choice> choices;
    private final Map<Integer, Integer> columns = new HashMap<>();
    private final List<List<Row>> rows = new ArrayList<>();

    private Trainer(List<Choice> choices, int fewest) {
        this.choices = choices;
        Map<Integer, Integer> counts = new HashMap<>();
        for (Choice choice : choices) {
            choice.options().stream()
                    .flatMapToInt(option -> IntStream.range(0, option.size()).map(option::name))
                    .distinct()
                    .forEach(name -> counts.merge(name, 1, Integer::sum));
        }
        counts.forEach((name, count) -> {
            if (count >= fewest) {
                columns.put(name, columns.size());
            }
        });
        choices.forEach(
                choice -> rows.add(choice.options().stream().map(this::row).toList()));
    }

    /** @param fewest a feature that fewer choices have gets no weight */
    static byte[] fit(List<Choice> choices, double ridge, int fewest) {
        return new Trainer(choices, fewest).descend(ridge);
    }

    private Row row(Features option) {
        int[] known = IntStream.range(0, option.size())
                .filter(at -> columns.containsKey(option.name(at)))
                .toArray();
        float[] values = new float[known.length];
        for (int i = 0; i < known.length; i++) {
            values[i] = option.value(known[i]);
            known[i] = columns.get(option.name(known[i]));
        }
        return new Row(known, values);
    }

    private byte[] descend(double ridge) {
        double[] weights = new double[columns.size()];
        double[] speed = new double[weights.length];
        double[] spread = new double[weights.length];
        for (int step = 1; step <= STEPS; step++) {
            double[] slope = slope(weights);
            double rate = RATE * (1 - (step - 1.0) / STEPS) * Math.sqrt(1 - Math.pow(0.99, step));
            rate /= 1 - Math.pow(0.9, step);
            for (int i = 0; i < weights.length; i++) {
                double whole = slope[i] + ridge * weights[i];
                speed[i] = 0.9 * speed[i] + 0.1 * whole;
                spread[i] = 0.99 * spread[i] + 0.01 * whole * whole;
                weights[i] -= rate * speed[i] / (Math.sqrt(spread[i]) + 1e-6);
            }
        }
        TreeMap<Integer, Double> kept = new TreeMap<>();
        columns.entrySet().stream()
                .sorted(Comparator.comparingDouble(column -> -Math.abs(weights[column.getValue()])))
                .limit(MOST_WEIGHTS)
                .forEach(column -> kept.put(column.getKey(), weights[column.getValue()]));
        return LinearModel.file(kept);
    }

    private double[] slope(double[] weights) {
        double[] slope = new double[weights.length];
        for (int n = 0; n < choices.size(); n++) {
            List<Row> options = rows.get(n);
            double[] odds = new double[options.size()];
            double sum = 0;
            for (int k = 0; k < odds.length; k++) {
                Row row = options.get(k);
                double score = 0;
                for (int i = 0; i < row.columns().length; i++) {
                    score += weights[row.columns()[i]] * row.values()[i];
                }
                odds[k] = Math.exp(Math.max(-200, Math.min(200, score)));
                sum += odds[k];
            }
            for (int k = 0; k < odds.length; k++) {
                Row row = options.get(k);
                double error = choices.get(n).weight()
                        * (odds[k] / sum - (k == choices.get(n).right() ? 1 : 0));
                for (int i = 0; i < row.columns().length; i++) {
                    slope[row.columns()[i]] += error * row.values()[i];
                }
            }
        }
        return slope;
    }
}
