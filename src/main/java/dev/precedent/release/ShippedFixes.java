package dev.precedent.release;

import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Version;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Knows in which shipped versions a ticket's problem is fixed. A withdrawn release holds no fix, whatever Jira says. */
@Component
public final class ShippedFixes {
    private final Releases releases;
    private final Clock clock;

    ShippedFixes(Releases releases, Clock clock) {
        this.releases = releases;
        this.clock = clock;
    }

    public FixedIn of(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        List<FixedIn.Shipped> shipped = new ArrayList<>();
        for (FixVersion fix : ticket.fixVersions()) {
            if (ticket.closedAs(Resolution.FIXED)
                    && Version.isNumbered(fix.name())
                    && !Version.of(fix.name()).isPreRelease()) {
                List<Release> announced = releases.meantBy(ticket, fix.name()).stream()
                        .filter(release -> release.stage() != Release.Stage.UPCOMING)
                        .toList();
                // An announced release speaks through its matching, which knows what its notes take back.
                if (announced.isEmpty() && fix.released()) {
                    LocalDate day = fix.date();
                    shipped.add(new FixedIn.Shipped(
                            fix.name(),
                            Version.of(fix.name()),
                            day == null
                                    ? null
                                    : day.atStartOfDay(ZoneOffset.UTC).toInstant()));
                }
            }
        }
        releases.fixing(stored.id()).stream()
                .filter(release -> release.hasShipped(clock.instant()))
                .forEach(release -> shipped.add(
                        new FixedIn.Shipped(release.title(), Version.of(release.version()), release.releasedAt())));
        return new FixedIn(shipped);
    }

    /** The withdrawn release that was to fix it, if there is one. */
    public Optional<Release> withdrawn(StoredTicket stored) {
        return Stream.concat(
                        releases.fixing(stored.id()).stream(),
                        stored.ticket().fixVersions().stream()
                                .flatMap(fix -> releases.meantBy(stored.ticket(), fix.name()).stream()))
                .filter(release -> release.stage() == Release.Stage.WITHDRAWN)
                .findFirst();
    }

    /** When this version shipped, if the hub was told. */
    public Optional<Instant> dateOf(Version version, Ticket fix) {
        return releases.meantBy(fix, version.id()).stream()
                .filter(release -> release.stage() == Release.Stage.SHIPPED)
                .map(Release::releasedAt)
                .findFirst();
    }

    public boolean isWithdrawn(Version version) {
        return releases.withdrawn().stream()
                .anyMatch(release -> Version.of(release.title()).equals(version));
    }
}
