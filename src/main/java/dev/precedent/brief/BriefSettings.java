package dev.precedent.brief;

import dev.precedent.common.InvalidInput;
import java.time.Duration;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.brief}.
 *
 * @param timeout for all of a brief's recalls together
 */
public record BriefSettings(@DefaultValue("2s") Duration timeout) {
    public BriefSettings {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new InvalidInput("PRECEDENT_BRIEF_TIMEOUT must be above zero, as in 2s");
        }
    }
}
