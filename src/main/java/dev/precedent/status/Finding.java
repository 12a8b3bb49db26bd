package dev.precedent.status;

import dev.precedent.common.Causes;
import java.util.function.Function;

/** The result of one of the doctor's checks. A warning or failure says what to change. */
public record Finding(Level level, String subject, String text) {
    public enum Level {
        OK,
        WARN,
        FAIL
    }

    public static Finding ok(String subject, String text) {
        return new Finding(Level.OK, subject, text);
    }

    public static Finding warning(String subject, String text) {
        return new Finding(Level.WARN, subject, text);
    }

    public static Finding failure(String subject, String text) {
        return new Finding(Level.FAIL, subject, text);
    }

    /** Runs a check; whatever it throws is its failure. */
    public static Finding of(String subject, Function<String, Finding> check) {
        try {
            return check.apply(subject);
        } catch (RuntimeException e) {
            return failure(subject, Causes.describe(e));
        }
    }
}
