package dev.precedent.intake;

import dev.precedent.common.InvalidInput;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.release.Announcement;
import dev.precedent.release.Products;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The door to the inbox. When a method returns, what it was given is on disk and can be acknowledged. */
@Component
public final class Intake {
    private static final String RELEASES = "all";
    private static final String LATEST = "intake.latest";

    private final Mailbox<Arrival.OfTicket> ticketInbox;
    private final Mailbox<Arrival.OfOutcome> outcomeInbox;
    private final Mailbox<Arrival.OfRelease> releaseInbox;
    private final Mailbox<Arrival.OfRemoval> removalInbox;
    private final Tickets tickets;
    private final Clock clock;
    private final Mailbox<Arrival.OfCall> callInbox;
    private final Products products;
    private final Erased erased;
    private final Ledger ledger;
    private final State state;

    Intake(
            Mailbox<Arrival.OfTicket> ticketInbox,
            Mailbox<Arrival.OfOutcome> outcomeInbox,
            Mailbox<Arrival.OfRelease> releaseInbox,
            Mailbox<Arrival.OfRemoval> removalInbox,
            Tickets tickets,
            Clock clock,
            Mailbox<Arrival.OfCall> callInbox,
            Products products,
            Erased erased,
            Ledger ledger,
            State state) {
        this.removalInbox = removalInbox;
        this.ticketInbox = ticketInbox;
        this.outcomeInbox = outcomeInbox;
        this.releaseInbox = releaseInbox;
        this.tickets = tickets;
        this.clock = clock;
        this.callInbox = callInbox;
        this.products = products;
        this.erased = erased;
        this.ledger = ledger;
        this.state = state;
    }

    /** @return false if it is an erased customer's, and was dropped */
    public boolean accept(String key, TicketRequest request) {
        String checked = Ticket.requireKey(key, "the ticket's key");
        if (checked.startsWith(Ticket.CONVERSATION)) {
            throw new InvalidInput("keys that start with " + Ticket.CONVERSATION + " are kept for conversations");
        }
        return ledger.write(() -> {
            Instant now = now();
            Instant firstSeen = tickets.find(checked)
                    .map(stored -> stored.ticket().created())
                    .orElse(now);
            return accept(request.toTicket(checked, firstSeen, now), true);
        });
    }

    /** @param current whether the source vouches that the ticket exists now */
    public boolean accept(Ticket ticket, boolean current) {
        return ledger.write(() -> {
            Optional<Ticket> allowed = erased.without(Disclosure.retainable(ticket));
            allowed.ifPresentOrElse(
                    left -> ticketInbox.add(left.key(), new Arrival.OfTicket(left, current ? clock.instant() : null)),
                    () -> erased.addTicket(ticket, Set.of(ticket.key()), clock.instant()));
            return allowed.isPresent();
        });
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
        ledger.run(() -> {
            if (!erased.hasKey(outcome.ticket())) {
                outcomeInbox.add(outcome.ticket(), new Arrival.OfOutcome(outcome, now()));
            }
        });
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

    /** The later word on a ticket wins, so a node whose clock is behind must not date it before the earlier one. */
    private Instant now() {
        if (!ledger.isShared()) {
            return clock.instant();
        }
        Instant now = state.get(LATEST, Instant.class)
                .filter(clock.instant()::isBefore)
                .orElse(clock.instant());
        state.put(LATEST, now);
        return now;
    }
}
