package dev.precedent.intake;

import dev.precedent.advice.NoteRequests;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackUpkeep;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.IndexBacklog;
import dev.precedent.ticket.Inventory;
import dev.precedent.ticket.Removals;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Learns and unlearns tickets, and passes each change on to what was derived from them. Harmless to repeat. */
@Component
public final class TicketMemory {
    private final Tickets tickets;
    private final Removals removals;
    private final Inventory inventory;
    private final Experiences experiences;
    private final IndexBacklog backlog;
    private final NoteRequests notes;
    private final CallbackUpkeep callbacks;
    private final Ledger ledger;

    TicketMemory(
            Tickets tickets,
            Removals removals,
            Inventory inventory,
            Experiences experiences,
            IndexBacklog backlog,
            NoteRequests notes,
            CallbackUpkeep callbacks,
            Ledger ledger) {
        this.tickets = tickets;
        this.removals = removals;
        this.inventory = inventory;
        this.experiences = experiences;
        this.backlog = backlog;
        this.notes = notes;
        this.callbacks = callbacks;
        this.ledger = ledger;
    }

    public void learn(Arrival.OfTicket arrival) {
        ledger.run(() -> {
            if (arrival.confirmed() != null) {
                removals.forget(arrival.ticket(), arrival.confirmed());
            }
            store(arrival.ticket()).ifPresent(change -> {
                notes.arrived(change);
                learn(change, true);
            });
        });
    }

    /** History never writes. But a load that is repeated can be the first to see a change to a synced ticket. */
    public void learnHistory(Arrival.OfHistory arrival) {
        ledger.run(() -> arrival.tickets()
                .forEach(ticket -> store(ticket).ifPresent(change -> learn(change, isResynced(change)))));
    }

    public void forget(Arrival.OfRemoval removal) {
        ledger.run(() -> {
            // A copy may have been stored since the removal was decided.
            Optional<StoredTicket> held = Optional.ofNullable(removal.key())
                    .or(() -> Optional.ofNullable(removal.sourceId())
                            .flatMap(inventory::synced)
                            .map(Inventory.Item::key))
                    .flatMap(tickets::find);
            List<Callback> affected = held.map(callbacks::concerning).orElse(List.of());
            held.ifPresent(stored -> {
                notes.drop(stored.id());
                notes.sourceChanged(stored.id(), true);
                backlog.add(stored.id());
            });
            removals.remove(removal.sourceId(), held, removal.noticed());
            affected.forEach(callback -> callbacks.revise(callback, Set.of()));
        });
    }

    private Optional<Tickets.Change> store(Ticket ticket) {
        return removals.wasRemoved(ticket) ? Optional.empty() : tickets.store(ticket);
    }

    private void learn(Tickets.Change change, boolean passOn) {
        StoredTicket stored = change.stored();
        Ticket was = passOn ? change.before() : null;
        List<Experience> knownBefore = was == null ? List.of() : experiences.of(stored.id());
        experiences.learnFrom(stored);
        backlog.add(stored.id());
        if (was != null) {
            passOn(stored, was, knownBefore);
        }
    }

    private static boolean isResynced(Tickets.Change change) {
        Ticket was = change.before();
        return was != null
                && was.origin() == Ticket.Origin.JIRA
                && change.stored().ticket().origin() == Ticket.Origin.JIRA;
    }

    /** A mere comment changes nothing that others show, and must not set off edits in Jira. */
    private void passOn(StoredTicket stored, Ticket was, List<Experience> knownBefore) {
        Ticket now = stored.ticket();
        List<Experience> known = experiences.of(stored.id());
        boolean retracted = was.restricted() != now.restricted()
                || was.origin() != now.origin()
                || !was.summary().equals(now.summary())
                || !known.containsAll(
                        knownBefore.stream().filter(Experience::isAttempt).toList());
        boolean restated = !was.key().equals(now.key()) || !was.description().equals(now.description());
        if (now.restricted()) {
            notes.drop(stored.id());
        }
        if (retracted
                || restated
                || was.done() != now.done()
                || !was.fixVersion().equals(now.fixVersion())
                || !known.equals(knownBefore)) {
            notes.sourceChanged(stored.id(), retracted);
        }
        boolean reopened = was.closedAs(Resolution.FIXED) && !now.closedAs(Resolution.FIXED);
        if (retracted || restated || reopened || !Objects.equals(was.customer(), now.customer())) {
            Set<String> undone = reopened ? tickets.keys(now.key()) : Set.of();
            callbacks.concerning(stored).forEach(callback -> callbacks.revise(callback, undone));
        }
    }
}
