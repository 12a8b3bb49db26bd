package dev.precedent.common;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something a person gave us cannot be used. The message is written for them and names the cause. */
public final class InvalidInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidInput(String message) {
        super(message);
    }

    public InvalidInput(String message, Throwable cause) {
        super(message, cause);
    }

    public static String requireText(@Nullable String value, String field) {
        if (value == null || value.isBlank()) {
            throw new InvalidInput(field + " is required");
        }
        return value.strip();
    }

    public static String requireText(@Nullable String value, String field, int longest) {
        String text = requireText(value, field);
        if (text.length() > longest) {
            throw new InvalidInput(field + " may have at most " + longest + " characters");
        }
        return text;
    }

    /** A name that is stored, compared and shown: one line of bounded length. */
    public static String requireName(@Nullable String value, String field) {
        String name = requireText(value, field);
        if (name.length() > 255 || name.chars().anyMatch(Character::isISOControl)) {
            throw new InvalidInput(field + " must be one line of at most 255 characters");
        }
        return name;
    }

    public static List<String> names(@Nullable List<String> values, String field) {
        return values == null
                ? List.of()
                : values.stream()
                        .map(value -> requireName(value, "each of " + field))
                        .distinct()
                        .toList();
    }
}
