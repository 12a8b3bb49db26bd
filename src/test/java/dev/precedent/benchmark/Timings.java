package dev.precedent.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Times in milliseconds. */
final class Timings {
    private final List<Double> millis = Collections.synchronizedList(new ArrayList<>());

    void time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        since(start);
    }

    void since(long nanos) {
        millis.add((System.nanoTime() - nanos) / 1e6);
    }

    double percentile(int percent) {
        return millis.stream().sorted().toList().get((int) Math.ceil(millis.size() * percent / 100.0) - 1);
    }

    String summary(int percent) {
        return String.format(
                Locale.ROOT,
                "p50 %.0f ms, p%d %.0f ms, of %,d",
                percentile(50),
                percent,
                percentile(percent),
                millis.size());
    }

    static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
