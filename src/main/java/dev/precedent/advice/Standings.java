package dev.precedent.advice;

import dev.precedent.experience.Dismissal;
import dev.precedent.experience.Relapses;
import dev.precedent.release.Release;
import dev.precedent.release.Releases;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Version;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Says where a ticket stands. It says "fixed in" only of a version that is known to have shipped. */
@Component
final class Standings {
    record Standing(String words, boolean shipped) {}

    private final Releases releases;

    Standings(Releases releases) {
        this.releases = releases;
    }

    Standing of(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        Ticket.Closure closure = ticket.closure();
        Optional<FixVersion> version = ticket.fixVersion();
        Optional<String> shipped = version.filter(fix -> fix.released() || releases.hasShipped(Version.of(fix.name())))
                .map(FixVersion::name)
                .or(() -> releases.naming(stored.id()).map(Release::title));
        String own = closure == null
                ? (Relapses.reopenings(ticket).isEmpty() ? "open" : "reopened")
                : closure.resolution() == null
                        ? "closed"
                        : ticket.closedAs(Resolution.FIXED) && Dismissal.of(ticket)
                                ? "closed without a confirmed fix"
                                : "closed as " + closure.resolution();
        if (closure == null || ticket.closedAs(Resolution.DECLINED)) {
            return new Standing(
                    shipped.map(name -> own + ", though " + name + " lists it as fixed")
                            .orElse(own),
                    false);
        }
        return shipped.map(name -> new Standing("fixed in " + name, true))
                .or(() -> version.map(
                        fix -> new Standing("fix is in " + fix.name() + ", which is not marked as released", false)))
                .orElse(new Standing(own, false));
    }
}
