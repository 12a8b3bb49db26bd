package dev.precedent.amendment;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a memory that a person has put right; the others stay as they were.
 *
 * @param outcome of an experience
 * @param kept whether a promise has been kept
 * @param level of frustration
 */
public record Correction(
        @Nullable String text,
        @Nullable String outcome,
        @Nullable String verification,
        @Nullable String approver,
        @Nullable LocalDate due,
        @Nullable Boolean kept,
        @Nullable Integer level) {

    public static final Correction NONE = new Correction(null, null, null, null, null, null, null);

    Correction then(Correction later) {
        return new Correction(
                either(later.text, text),
                either(later.outcome, outcome),
                either(later.verification, verification),
                either(later.approver, approver),
                either(later.due, due),
                either(later.kept, kept),
                either(later.level, level));
    }

    public static <T> @Nullable T either(@Nullable T preferred, @Nullable T otherwise) {
        return preferred == null ? otherwise : preferred;
    }
}
