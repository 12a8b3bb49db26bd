package dev.precedent.release;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.precedent.ticket.Version;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The shipped versions that hold a fix, and what that means for somebody on a given version. */
public record FixedIn(List<Shipped> versions) {
    /** @param name as people know it, with its product */
    public record Shipped(
            String name, Version version, @Nullable Instant date) {}

    /**
     * @param holds whether their version should have the fix
     * @param release the one that brought it to them, or else the nearest that they can move up to; absent if there is none
     */
    public record Position(boolean holds, @Nullable Shipped release) {}

    public FixedIn {
        versions = List.copyOf(versions.stream()
                .collect(toMap(Shipped::version, shipped -> shipped, (first, again) -> first, TreeMap::new))
                .values());
    }

    public boolean isEmpty() {
        return versions.isEmpty();
    }

    /** Not "5.x" or "latest", and not against a fix in "build 174". */
    public boolean canPlace(String theirs) {
        String bare = Version.bare(theirs);
        boolean vague = bare.matches(".*\\.[x*].*")
                || (!Version.isNumbered(bare)
                        && versions.stream()
                                .anyMatch(fix ->
                                        !bare.matches("\\d+") || fix.version().sharesMajorWith(Version.of(bare))));
        return !vague
                && versions.stream()
                        .allMatch(fix -> Version.isNumbered(fix.version().id()));
    }

    /** Such as "2.2.4 and 2.3.1". */
    public String names() {
        return versions.stream().map(Shipped::name).collect(joining(", ")).replaceFirst(", (?=[^,]*$)", " and ");
    }

    /**
     * A fix in 2.2.4 and 2.3.1 is in 2.2.5 and 2.4.0, but not in 2.3.0.
     *
     * @param released when their version's line began, if that is known
     */
    public Position of(Version theirs, @Nullable Instant released) {
        List<Shipped> onLine = versions.stream()
                .filter(fix -> fix.version().sharesLineWith(theirs))
                .toList();
        Optional<Shipped> above = versions.stream()
                .filter(fix -> fix.version().compareTo(theirs) > 0)
                .findFirst();
        Optional<Shipped> holding = onLine.isEmpty()
                // A new line has what the lines before it had when it began. That a later line needed the fix shows
                // that it had not.
                ? versions.stream()
                        .filter(fix -> fix.version().compareTo(theirs) <= 0)
                        .filter(fix -> !fix.version().isPatch()
                                || (above.isEmpty()
                                        && (released == null || fix.date() == null || !released.isBefore(fix.date()))))
                        .reduce((lower, higher) -> higher)
                : onLine.stream()
                        .filter(fix -> fix.version().compareTo(theirs) <= 0)
                        .findFirst();
        return new Position(holding.isPresent(), holding.or(() -> above).orElse(null));
    }
}
