package dev.precedent.amendment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One person's word on a memory. Amendments are only ever added, so they are also the memory's audit trail.
 *
 * @param remark an annotation's text, or the reason for anything else
 * @param shared whether an annotation may stand beside other customers' tickets, as its fix does
 */
public record Amendment(
        Kind kind,
        @Nullable Correction correction,
        @Nullable String remark,
        boolean shared,
        String by,
        Instant at) {
    public enum Kind {
        CORRECT,
        ANNOTATE,
        RETIRE,
        RESTORE
    }
}
