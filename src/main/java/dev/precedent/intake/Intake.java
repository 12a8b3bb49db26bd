package dev.precedent.intake;

import dev.precedent.common.InvalidInput;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.release.Announcement;
import dev.precedent.release.Products;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The door to the inbox. When a method returns, what it was given is on disk and can be acknowledged. */
@Component
public final class Intake {
    private static final String RELEASES = "all";

    private final Mailbox<Arrival.OfTicket> ticketInbox;
    private final Mailbox<Arrival.OfOutcome> outcomeInbox;
    private final Mailbox<Arrival.OfRelease> releaseInbox;
    private final Mailbox<Arrival.OfRemoval> removalInbox;
    private final Tickets tickets;
    private final Clock clock;
    private final Mailbox<Arrival.OfCall> callInbox;
    private final Products products;

    Intake(
            Mailbox<Arrival.OfTicket> ticketInbox,
            Mailbox<Arrival.OfOutcome> outcomeInbox,
            Mailbox<Arrival.OfRelease> releaseInbox,
            Mailbox<Arrival.OfRemoval> removalInbox,
            Tickets tickets,
            Clock clock,
            Mailbox<Arrival.OfCall> callInbox,
            Products products) {
        this.removalInbox = removalInbox;
        this.ticketInbox = ticketInbox;
        this.outcomeInbox = outcomeInbox;
        this.releaseInbox = releaseInbox;
        this.tickets = tickets;
        this.clock = clock;
        this.callInbox = callInbox;
        this.products = products;
    }

    public void accept(String key, TicketRequest request) {
        String checked = Ticket.requireKey(key, "the ticket's key");
        if (checked.startsWith(Ticket.CONVERSATION)) {
            throw new InvalidInput("keys that start with " + Ticket.CONVERSATION + " are kept for conversations");
        }
        Instant now = clock.instant();
        Instant firstSeen =
                tickets.find(checked).map(stored -> stored.ticket().created()).orElse(now);
        accept(request.toTicket(checked, firstSeen, now), true);
    }

    /** @param current whether the source vouches that the ticket exists now */
    public void accept(Ticket ticket, boolean current) {
        ticketInbox.add(
                ticket.key(), new Arrival.OfTicket(Disclosure.retainable(ticket), current ? clock.instant() : null));
    }

    public void remove(@Nullable String sourceId, @Nullable String key) {
        removalInbox.replace(sourceId + " " + key, new Arrival.OfRemoval(sourceId, key, clock.instant()));
    }

    /** Holds a message back while a removal is pending, which could otherwise overtake what it is about to add. */
    public void awaitRemovals() {
        if (removalInbox.isBehind(clock.instant())) {
            throw new NotYet("a removal is pending", Duration.ofMillis(50));
        }
    }

    public void accept(OutcomeRequest outcome) {
        outcomeInbox.add(outcome.ticket(), new Arrival.OfOutcome(outcome, clock.instant()));
    }

    public void accept(ReleaseRequest request) {
        accept(request.toAnnouncement(), clock.instant());
    }

    /** Announcements are few, and are all taken in the order in which they came. */
    public void accept(Announcement announcement, Instant received) {
        products.check(announcement);
        releaseInbox.add(RELEASES, new Arrival.OfRelease(announcement, received));
    }

    public boolean hasReleasesWaiting() {
        return releaseInbox.isWaiting(RELEASES);
    }

    public void accept(Arrival.OfCall call) {
        callInbox.add(call.callbackId(), call);
    }

    /** Whether the ticket is in the ledger, or on its way there. */
    public boolean knows(String key) {
        // In this order, since a ticket leaves the inbox only after it is stored.
        return ticketInbox.isWaiting(key) || tickets.find(key).isPresent();
    }
}
