package dev.precedent.advice;

import dev.precedent.common.InvalidInput;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.notes}.
 *
 * @param threshold the confidence from which a ticket gets a note
 */
public record NoteSettings(@DefaultValue("0.45") double threshold) {
    public NoteSettings {
        if (!(threshold > 0 && threshold < 1)) {
            throw new InvalidInput("PRECEDENT_NOTES_THRESHOLD must lie between 0 and 1, as in 0.45");
        }
    }
}
