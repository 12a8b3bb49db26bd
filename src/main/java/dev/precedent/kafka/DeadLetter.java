package dev.precedent.kafka;

import org.jspecify.annotations.Nullable;

/** A record that could not be read, with its place and the cause. */
public record DeadLetter(
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String value,
        String cause) {}
