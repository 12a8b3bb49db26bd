package dev.precedent.console;

import java.util.List;
import java.util.function.BiFunction;

/** One page of a list, counted from 1. */
public record Slice<T>(List<T> items, int number, long total) {
    static final int SIZE = 25;

    static <T> Slice<T> of(List<T> all, int number) {
        return of(all.size(), number, (skip, limit) -> all.subList(skip, Math.min(all.size(), skip + limit)));
    }

    /** @param fetch is given how many to skip, and how many to take */
    static <T> Slice<T> of(long total, int number, BiFunction<Integer, Integer, List<T>> fetch) {
        int within = (int) Math.max(1, Math.min(number, (total + SIZE - 1) / SIZE));
        return new Slice<>(fetch.apply((within - 1) * SIZE, SIZE), within, total);
    }

    public long first() {
        return (number - 1L) * SIZE + 1;
    }

    public long last() {
        return first() + items.size() - 1;
    }
}
