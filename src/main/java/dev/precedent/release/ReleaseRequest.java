package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A release as CI posts it.
 *
 * @param environment anything but production calls nobody, as a pre-release does
 */
public record ReleaseRequest(
        String version,
        @Nullable String product,
        @Nullable Instant releasedAt,
        @Nullable List<String> fixedIssues,
        @Nullable List<String> fixedThemes,
        @Nullable String notes,
        boolean prerelease,
        boolean draft,
        @Nullable String environment) {

    public ReleaseRequest {
        version = InvalidInput.requireName(version, "version");
        product = product == null || product.isBlank() ? null : InvalidInput.requireName(product, "product");
        fixedIssues = InvalidInput.names(fixedIssues, "fixedIssues");
        fixedIssues.forEach(key -> Ticket.requireKey(key, "each of fixedIssues"));
        fixedThemes = InvalidInput.names(fixedThemes, "fixedThemes");
    }

    public static ReleaseRequest of(String version, @Nullable Instant releasedAt, List<String> fixedIssues) {
        return new ReleaseRequest(version, null, releasedAt, fixedIssues, null, null, false, false, null);
    }

    public Announcement toAnnouncement() {
        boolean early = prerelease || draft || (environment != null && !Environments.isProduction(environment));
        return new Announcement(
                early ? Announcement.Kind.UPCOMING : Announcement.Kind.SHIPPED,
                Announcement.API,
                version,
                product,
                releasedAt,
                List.of(),
                requireNonNullElse(fixedIssues, List.of()),
                requireNonNullElse(fixedThemes, List.of()),
                requireNonNullElse(notes, ""));
    }
}
