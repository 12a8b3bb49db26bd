package dev.precedent.kafka;

import dev.precedent.common.Excerpt;
import org.jspecify.annotations.Nullable;

/** A record that could not be read, with its place and the cause. */
public record DeadLetter(
        String topic,
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String value,
        String cause) {
    /** Escaping can make six bytes of a character, and a broker takes 1 MB. */
    private static final int VALUE = 100_000;

    private static final int OTHERS = 2_000;

    DeadLetter shortened() {
        return new DeadLetter(
                topic,
                partition,
                offset,
                key == null ? null : Excerpt.head(key, OTHERS),
                value == null ? null : Excerpt.head(value, VALUE),
                Excerpt.head(cause, OTHERS));
    }
}
