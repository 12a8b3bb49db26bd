package dev.precedent.console;

import java.util.List;

/**
 * Stacked bars, as the template draws them.
 *
 * @param scale the least value that the top stands for
 */
public record Chart(String title, String headline, String empty, List<String> series, List<Bar> bars, long scale) {
    public static final int WIDTH = 400;
    public static final int HEIGHT = 110;

    public record Bar(String label, List<Long> values) {
        public long total() {
            return values.stream().mapToLong(Long::longValue).sum();
        }
    }

    public long highest() {
        return Math.max(scale, bars.stream().mapToLong(Bar::total).max().orElse(0));
    }

    public boolean isEmpty() {
        return bars.stream().allMatch(bar -> bar.total() == 0);
    }

    public double step() {
        return (double) WIDTH / Math.max(bars.size(), 8);
    }

    /** The top of a bar's part, counted down from the top of the chart. */
    public double top(Bar bar, int part) {
        return HEIGHT
                - height(bar.values().stream()
                        .limit(part + 1L)
                        .mapToLong(Long::longValue)
                        .sum());
    }

    public double height(long value) {
        return (double) HEIGHT * value / highest();
    }
}
