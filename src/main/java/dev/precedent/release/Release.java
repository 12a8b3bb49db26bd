package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Hashes;
import dev.precedent.ticket.Version;
import java.time.Instant;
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

    public String title() {
        return product == null ? version : product + " " + version;
    }

    /** A second announcement can add to a release, but not rename or redate it. */
    Release with(Release again) {
        return new Release(
                version,
                product,
                releasedAt,
                Stream.concat(fixedIssues.stream(), again.fixedIssues.stream())
                        .distinct()
                        .toList(),
                Stream.concat(fixedThemes.stream(), again.fixedThemes.stream())
                        .distinct()
                        .toList(),
                again.notes.isEmpty() ? notes : again.notes);
    }
}
