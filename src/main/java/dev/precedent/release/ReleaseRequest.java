package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A release as CI posts it. */
public record ReleaseRequest(
        String version,
        @Nullable String product,
        @Nullable Instant releasedAt,
        @Nullable List<String> fixedIssues,
        @Nullable List<String> fixedThemes,
        @Nullable String notes) {

    public ReleaseRequest {
        version = InvalidInput.requireName(version, "version");
        product = product == null || product.isBlank() ? null : InvalidInput.requireName(product, "product");
        fixedIssues = InvalidInput.names(fixedIssues, "fixedIssues");
        fixedIssues.forEach(key -> Ticket.requireKey(key, "each of fixedIssues"));
        fixedThemes = InvalidInput.names(fixedThemes, "fixedThemes");
    }

    public Release toRelease(Instant now) {
        return new Release(
                version,
                product,
                requireNonNullElse(releasedAt, now),
                requireNonNullElse(fixedIssues, List.of()),
                requireNonNullElse(fixedThemes, List.of()),
                requireNonNullElse(notes, ""));
    }
}
