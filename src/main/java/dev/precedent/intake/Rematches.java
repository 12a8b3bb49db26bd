package dev.precedent.intake;

import dev.precedent.mailbox.Mailbox;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseMatch;
import dev.precedent.release.Releases;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Asks for a release to be matched, and again whenever what it fixes may have changed. */
@Component
public final class Rematches {
    private static final int LONGEST_CHAIN = 50;

    private final Mailbox<ReleaseMatch> inbox;
    private final Releases releases;
    private final Tickets tickets;
    private final Clock clock;

    Rematches(Mailbox<ReleaseMatch> inbox, Releases releases, Tickets tickets, Clock clock) {
        this.inbox = inbox;
        this.releases = releases;
        this.tickets = tickets;
        this.clock = clock;
    }

    public ReleaseMatch ask(String releaseId, Instant asked) {
        ReleaseMatch request = new ReleaseMatch(releaseId, asked);
        inbox.replace(releaseId, request);
        return request;
    }

    /** Whether any that is due has yet to be matched. */
    public boolean areWaiting() {
        return inbox.isBehind(clock.instant());
    }

    /** For releases that were announced ahead of their date. */
    public void cameDue() {
        releases.cameDue().stream()
                .filter(release -> !inbox.isWaiting(release.id()))
                .forEach(release -> ask(release.id(), clock.instant()));
    }

    /** A fix version that is set after the release still counts, and so does a link that is drawn after it. */
    void ticketChanged(StoredTicket stored, @Nullable Ticket was) {
        Ticket now = stored.ticket();
        if (was != null
                && was.fixVersions().equals(now.fixVersions())
                && was.links().equals(now.links())
                && was.closedAs(Resolution.FIXED) == now.closedAs(Resolution.FIXED)
                && was.closedAs(Resolution.DECLINED) == now.closedAs(Resolution.DECLINED)) {
            return;
        }
        List<Ticket> states =
                Stream.concat(Stream.of(now), Stream.ofNullable(was)).toList();
        Stream<Release> byVersion = states.stream()
                .flatMap(ticket ->
                        ticket.fixVersions().stream().flatMap(fix -> releases.meantBy(ticket, fix.name()).stream()));
        Stream<Release> byKey = Stream.concat(
                        tickets.keys(now.key()).stream(),
                        states.stream()
                                .flatMap(ticket -> ticket.links().stream())
                                .flatMap(link -> Stream.of(link.from(), link.to())))
                .distinct()
                .limit(LONGEST_CHAIN)
                .flatMap(key -> releases.listing(key).stream());
        Stream.concat(byVersion, byKey)
                .filter(release -> release.stage() == Release.Stage.SHIPPED)
                .map(Release::id)
                .distinct()
                .forEach(id -> ask(id, clock.instant()));
    }
}
