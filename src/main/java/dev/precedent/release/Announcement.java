package dev.precedent.release;

import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Version;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one source says of a release.
 *
 * @param source such as "github"; a source's later notes replace its earlier ones
 * @param at when the source says that it happened, if it says
 * @param projects the Jira projects whose fix versions it means, where the source knows
 * @param text the release notes, or the reason for a withdrawal
 */
public record Announcement(
        Kind kind,
        String source,
        String version,
        @Nullable String product,
        @Nullable Instant at,
        List<String> projects,
        List<String> fixedIssues,
        List<String> fixedThemes,
        String text) {

    public static final String API = "api";

    public enum Kind {
        /** Customers can have it. */
        SHIPPED,
        /** A pre-release, or a deployment to somewhere other than production. */
        UPCOMING,
        /** New notes for a release. One that the hub does not know is history. */
        EDITED,
        WITHDRAWN
    }

    public Announcement {
        version = InvalidInput.requireName(version, "version");
        kind = kind == Kind.SHIPPED && Version.of(version).isPreRelease() ? Kind.UPCOMING : kind;
    }

    public static Announcement of(
            Kind kind, String source, String version, @Nullable String product, @Nullable Instant at, String text) {
        return new Announcement(kind, source, version, product, at, List.of(), List.of(), List.of(), text);
    }
}
