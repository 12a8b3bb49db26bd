package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Hashes;
import dev.precedent.ticket.Version;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A version of a product, as all its announcements together describe it.
 *
 * @param announcedAt the latest time that any announcement gave, by which a late repeat is told from news
 * @param sources those that have shipped or withdrawn it
 * @param notes by source
 * @param withdrawal the reason, once it is withdrawn
 */
public record Release(
        String id,
        String version,
        @Nullable String product,
        Stage stage,
        Instant releasedAt,
        Instant announcedAt,
        List<String> sources,
        List<String> projects,
        List<String> fixedIssues,
        List<String> fixedThemes,
        Map<String, String> notes,
        @Nullable String withdrawal) {

    public enum Stage {
        UPCOMING,
        SHIPPED,
        WITHDRAWN
    }

    /** Before anything has been said of it. The id is the same however the version is spelled. */
    static Release named(@Nullable String product, String version) {
        String id = Hashes.of(
                requireNonNullElse(product, "").toLowerCase(Locale.ROOT),
                Version.of(version).id());
        return new Release(
                id,
                version,
                product,
                Stage.UPCOMING,
                Instant.EPOCH,
                Instant.EPOCH,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                null);
    }

    /** The leeway allows for a bare date, a zone, or a clock that is off. */
    public boolean hasShipped(Instant now) {
        return stage == Stage.SHIPPED && releasedAt.isBefore(now.plus(Duration.ofHours(15)));
    }

    /** The keys whose fixes it takes out again. */
    public Set<String> reverted() {
        return ReleaseNotes.of(notes.values(), version).reverted();
    }

    public String title() {
        return product == null ? version : product + " " + version;
    }

    /** Announcements come twice, late and out of order. One can add to a release and move it on, but not rename it. */
    Release with(Announcement said, @Nullable String owner, Instant received) {
        Instant stated = said.at();
        Instant at = requireNonNullElse(stated, received);
        Stage next =
                switch (said.kind()) {
                    case WITHDRAWN ->
                        at.isBefore(announcedAt) && !announcedAt.isAfter(received) ? stage : Stage.WITHDRAWN;

                    case SHIPPED -> stage != Stage.WITHDRAWN || isRevivedBy(said) ? Stage.SHIPPED : stage;
                    case UPCOMING, EDITED -> stage;
                };
        boolean ships = said.kind() == Announcement.Kind.SHIPPED && next == Stage.SHIPPED;
        Instant date = releasedAt;
        if (ships && stage == Stage.SHIPPED) {
            date = Collections.min(List.of(releasedAt, at));
        } else if (ships) {
            // A promotion keeps the pre-release's date, though customers have it only from now.
            date = stage == Stage.UPCOMING && at.equals(releasedAt) ? received : at;
        } else if (releasedAt.equals(Instant.EPOCH)) {
            date = at;
        }
        boolean withdraws = said.kind() == Announcement.Kind.WITHDRAWN;
        Map<String, String> allNotes = new TreeMap<>(notes);
        if (!withdraws && (!said.text().isBlank() || said.kind() == Announcement.Kind.EDITED)) {
            allNotes.put(said.source(), said.text());
        }
        Instant announced = announcedAt;
        if (withdraws && next != stage) {
            // Senders give whole seconds.
            announced = Collections.max(List.of(
                    announcedAt,
                    requireNonNullElse(
                            stated, received.truncatedTo(ChronoUnit.SECONDS).minusMillis(1))));
        } else if (ships
                && (stated != null || stage != Stage.SHIPPED)
                && (at.isAfter(announcedAt) || announcedAt.isAfter(received))) {
            announced = at;
        }
        return new Release(
                id,
                version,
                product == null ? owner : product,
                next,
                date,
                announced,
                union(sources, ships || withdraws ? List.of(said.source()) : List.of()),
                union(projects, said.projects()),
                union(fixedIssues, said.fixedIssues()),
                union(fixedThemes, said.fixedThemes()),
                allNotes,
                next != Stage.WITHDRAWN ? null : requireNonNullElse(withdrawal, said.text()));
    }

    /** A repeat does not bring a withdrawn release back, nor does a slower source's first word of it. A person's call can. */
    public boolean isRevivedBy(Announcement said) {
        Instant stated = said.at();
        return stated != null
                && stated.isAfter(announcedAt)
                && (said.source().equals(Announcement.API) || sources.contains(said.source()));
    }

    private static List<String> union(List<String> known, List<String> more) {
        return Stream.concat(known.stream(), more.stream()).distinct().toList();
    }
}
