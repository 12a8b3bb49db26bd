package dev.precedent.upkeep;

import dev.precedent.common.InvalidInput;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.retention}: how long each kind of record is kept.
 *
 * @param failed messages that were given up on
 * @param sent copies of what was sent, or would have been in shadow mode
 */
public record RetentionSettings(
        @DefaultValue("90d") Duration failed,
        @DefaultValue("90d") Duration sent,
        @DefaultValue("30d") Duration prompts,
        @DefaultValue("730d") Duration audit) {
    public RetentionSettings {
        // A bare number would be read as milliseconds.
        if (Stream.of(failed, sent, prompts, audit)
                .anyMatch(time -> time.compareTo(Duration.ofHours(1)) < 0 || time.toDays() > 36_500)) {
            throw new InvalidInput("each PRECEDENT_RETENTION_ setting must be a time from 1h to 36500d, such as 90d");
        }
    }
}
