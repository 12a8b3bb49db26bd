package dev.precedent.fit;

import java.util.Map;
import java.util.TreeMap;

/** Shares, by name, for the fit's report. */
final class Tally {
    private final Map<String, int[]> counts = new TreeMap<>();

    void count(String name, boolean hit) {
        int[] count = counts.computeIfAbsent(name, first -> new int[2]);
        count[0] += hit ? 1 : 0;
        count[1]++;
    }

    void claim(String name, boolean claimed, boolean truly) {
        if (claimed) {
            count(name + ": right", truly);
        }
        if (truly) {
            count(name + ": found", claimed);
        }
    }

    void judge(String name, double chance, boolean truly) {
        claim(name + " at 0.5", chance >= 0.5, truly);
        claim(name + " at 0.8", chance >= 0.8, truly);
    }

    void print() {
        counts.forEach(
                (name, count) -> System.out.printf("%-40s %.3f of %d%n", name, count[0] / (double) count[1], count[1]));
    }
}
