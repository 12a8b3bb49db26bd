package dev.precedent.ticket;

import java.util.Locale;
import java.util.regex.Pattern;

/** A version by what identifies it: "v2.3.0", "2.3" and "Release 2.3.0" are the same. */
public record Version(String id) implements Comparable<Version> {
    private static final Pattern DECORATION = Pattern.compile("^(?:(?:release|version|rel)[\\s_/-]*)?v?\\s*(?=\\d)");
    private static final Pattern NUMBER = Pattern.compile("\\d+\\.\\d+");

    /** "2.3.0" for "Release 2.3.0". */
    public static String bare(String name) {
        return DECORATION.matcher(name.strip().toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    public static Version of(String name) {
        return new Version(bare(name).replaceFirst("(\\d+\\.\\d+(?:\\.\\d+){0,3}?)(?:\\.0)+$", "$1"));
    }

    /** Teams also use fix versions for sprints and backlogs, which nobody can upgrade to. */
    public static boolean isNumbered(String name) {
        return NUMBER.matcher(name).find();
    }

    /** Numbers compare as numbers, so 2.10 follows 2.9. */
    @Override
    public int compareTo(Version other) {
        return padded().compareTo(other.padded());
    }

    private String padded() {
        return Pattern.compile("\\d{1,12}")
                .matcher(id)
                .replaceAll(number -> "0".repeat(12 - number.group().length()) + number.group());
    }
}
