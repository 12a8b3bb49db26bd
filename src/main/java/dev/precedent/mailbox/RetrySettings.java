package dev.precedent.mailbox;

import dev.precedent.common.InvalidInput;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.retry}.
 *
 * @param attempts how often a failing message is tried before it is kept for replay
 * @param delay the wait after the first failure; it doubles each time, up to a minute
 */
public record RetrySettings(
        @DefaultValue("8") int attempts, @DefaultValue("1s") Duration delay) {
    private static final Duration LONGEST = Duration.ofMinutes(1);

    public RetrySettings {
        if (attempts < 1 || delay.isNegative() || delay.isZero()) {
            throw new InvalidInput("PRECEDENT_RETRY_ATTEMPTS and PRECEDENT_RETRY_DELAY must be above zero");
        }
    }

    Duration backOff(int failures) {
        return bounded(delay.multipliedBy(1L << Math.min(failures - 1, 20)));
    }

    Duration bounded(Duration wait) {
        return wait.compareTo(delay) < 0 ? delay : Collections.min(List.of(wait, LONGEST));
    }
}
