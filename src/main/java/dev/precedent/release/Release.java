package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Hashes;
import dev.precedent.ticket.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A version that has shipped, and what it says it fixes. */
public record Release(
        String version,
        @Nullable String product,
        Instant releasedAt,
        List<String> fixedIssues,
        List<String> fixedThemes,
        String notes) {

    /** The same however the version is spelled. */
    public String id() {
        return Hashes.of(
                requireNonNullElse(product, "").toLowerCase(Locale.ROOT),
                Version.of(version).id());
    }

    /** A day's leeway allows for a bare date, a zone, or a clock that is off. */
    public boolean hasShipped(Instant now) {
        return releasedAt.isBefore(now.plus(Duration.ofDays(1)));
    }

    public String title() {
        return product == null ? version : product + " " + version;
    }

    /** A second announcement can add to a release, and bring a planned date forward, but not rename it. */
    Release with(Release again) {
        return new Release(
                version,
                product,
                Collections.min(List.of(releasedAt, again.releasedAt)),
                Stream.concat(fixedIssues.stream(), again.fixedIssues.stream())
                        .distinct()
                        .toList(),
                Stream.concat(fixedThemes.stream(), again.fixedThemes.stream())
                        .distinct()
                        .toList(),
                again.notes.isEmpty() ? notes : again.notes);
    }
}
