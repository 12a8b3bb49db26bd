package dev.precedent.callback;

import dev.precedent.common.InvalidInput;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.callbacks}.
 *
 * @param dueDays working days from a callback's opening to its due date
 */
public record CallbackSettings(@DefaultValue("3") int dueDays) {
    public CallbackSettings {
        if (dueDays < 0 || dueDays > 365) {
            throw new InvalidInput("PRECEDENT_CALLBACKS_DUE_DAYS must be from 0 to 365");
        }
    }
}
