package dev.precedent.advice;

import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a shipped fix means for this customer's version.
 *
 * @param fix the ticket whose fix it is
 * @param conflict what we told them, if it is now in doubt
 */
public record VersionAdvice(
        Kind kind, Line line, Citation fix, @Nullable Line conflict, List<Citation> told) {
    public enum Kind {
        UPGRADE,
        /** The fix is only on an older line. */
        NOT_ON_THEIR_LINE,
        POSSIBLE_REGRESSION,
        ASK_VERSION
    }

    List<Line> lines() {
        return Stream.concat(Stream.of(line), Stream.ofNullable(conflict)).toList();
    }
}
