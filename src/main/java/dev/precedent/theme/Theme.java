package dev.precedent.theme;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Labels;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A label for a complaint, such as export_slowness.
 *
 * @param aliases labels that it has had, or that were merged into it
 */
public record Theme(
        @JsonIgnore long id,
        String label,
        Standing state,
        String description,
        List<String> aliases,
        @Nullable String decidedBy,
        Instant changed) {
    public enum Standing {
        /** Waits for a person. No ticket is tagged with it until then. */
        PROPOSED,
        APPROVED,
        /** Kept, so that it is not proposed again. */
        REJECTED
    }

    static String requireLabel(@Nullable String words, String field) {
        String label = Labels.of(InvalidInput.requireName(words, field));
        if (label.isEmpty()) {
            throw new InvalidInput(field + " must hold a letter or a digit");
        }
        return label;
    }
}
