package dev.precedent.model;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of asking.
 *
 * @param value absent if no model gave one that could be used
 * @param prompts the ids of every call that was made, in the log of prompts
 */
public record Answer<T>(
        @Nullable T value,
        @Nullable String model,
        List<Long> prompts,
        @Nullable Degraded failure) {
    public static <T> Answer<T> none() {
        return new Answer<>(null, null, List.of(), null);
    }

    public T orElseThrow() {
        if (value == null) {
            throw failure == null
                    ? new Degraded("no language model is set", Degraded.Kind.OUTAGE, Duration.ZERO)
                    : failure;
        }
        return value;
    }
}
