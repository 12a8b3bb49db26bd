package dev.precedent.ticket;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A version by what identifies it: "v2.3.0", "2.3" and "Release 2.3.0" are the same. */
public record Version(String id) implements Comparable<Version> {
    private static final Pattern DECORATION =
            Pattern.compile("^(?:(?:release|version|rel|refs|tags)[\\s_/:-]*)*v?\\.?\\s*(?=\\d)");

    /** Build metadata, and the marks of a finished release. */
    private static final Pattern FINISH =
            Pattern.compile("(?<=\\d)(?:\\+[\\w.-]+|[ ._-]?(?:ga|final|release|stable)|\\s+\\(.*\\))$");

    private static final Pattern NUMBER = Pattern.compile("\\d+\\.\\d+");
    private static final Pattern PARTS = Pattern.compile("\\d{1,15}(?:\\.\\d{1,15}){0,5}");
    private static final Pattern EARLY = Pattern.compile(
            "^(?:nightly|latest|snapshot|canary|edge|dev|main|master)\\b|\\d[ ._-]?(?:(?:alpha|beta|rc|cr|pre|preview|dev|snapshot|nightly|canary|next|ea|milestone|staging|test)(?![a-z])|[abm]\\d)");

    /** "2.3.0" for "Release 2.3.0". */
    public static String bare(String name) {
        return FINISH.matcher(DECORATION
                        .matcher(name.strip().toLowerCase(Locale.ROOT))
                        .replaceFirst(""))
                .replaceFirst("");
    }

    public static Version of(String name) {
        return new Version(bare(name)
                .replaceFirst("^\\d+$", "$0.0")
                .replaceFirst("(\\d+\\.\\d+(?:\\.\\d+){0,3}?)(?:\\.0)+(?![.\\d])", "$1"));
    }

    /** Teams also use fix versions for sprints and backlogs, which nobody can upgrade to. */
    public static boolean isNumbered(String name) {
        return NUMBER.matcher(name).find();
    }

    public boolean isPreRelease() {
        return EARLY.matcher(id).find();
    }

    /** Empty for a name such as "latest". */
    public List<Long> numbers() {
        Matcher parts = PARTS.matcher(id);
        return parts.find()
                ? Stream.of(parts.group().split("\\.", -1)).map(Long::valueOf).toList()
                : List.of();
    }

    /** Whether both are on one maintenance line, as 2.2.1 and 2.2.4 are. */
    public boolean sharesLineWith(Version other) {
        return number(0) == other.number(0) && number(1) == other.number(1);
    }

    public boolean sharesMajorWith(Version other) {
        return number(0) == other.number(0);
    }

    /** Whether it mends a line, and does not start one. */
    public boolean isPatch() {
        return numbers().size() > 2;
    }

    /** Numbers compare as numbers, so 2.10 follows 2.9, and 2.3-rc1 comes before 2.3. */
    @Override
    public int compareTo(Version other) {
        int places = Math.max(numbers().size(), other.numbers().size());
        return IntStream.range(0, places)
                .map(place -> Long.compare(number(place), other.number(place)))
                .filter(order -> order != 0)
                .findFirst()
                .orElse(Boolean.compare(other.isPreRelease(), isPreRelease()));
    }

    private long number(int place) {
        List<Long> numbers = numbers();
        return place < numbers.size() ? numbers.get(place) : 0;
    }
}
