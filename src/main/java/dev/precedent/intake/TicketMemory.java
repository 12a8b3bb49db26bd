package dev.precedent.intake;

import dev.precedent.advice.NoteRequests;
import dev.precedent.extraction.ModelReader;
import dev.precedent.ledger.Ledger;
import dev.precedent.model.ModelJob;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Inventory;
import dev.precedent.ticket.Removals;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Learns and unlearns tickets, and passes each change on to what was derived from them. Harmless to repeat. */
@Component
public final class TicketMemory {
    private static final int AT_ONCE = 20;

    private final Tickets tickets;
    private final Removals removals;
    private final Inventory inventory;
    private final Derivation derivation;
    private final Consequences consequences;
    private final ModelReader model;
    private final NoteRequests notes;
    private final Ledger ledger;
    private final Rematches rematches;
    private final Histories histories;
    private final Erased erased;

    TicketMemory(
            Tickets tickets,
            Removals removals,
            Inventory inventory,
            Derivation derivation,
            Consequences consequences,
            ModelReader model,
            NoteRequests notes,
            Ledger ledger,
            Rematches rematches,
            Histories histories,
            Erased erased) {
        this.tickets = tickets;
        this.removals = removals;
        this.inventory = inventory;
        this.derivation = derivation;
        this.consequences = consequences;
        this.model = model;
        this.notes = notes;
        this.ledger = ledger;
        this.rematches = rematches;
        this.histories = histories;
        this.erased = erased;
    }

    public void learn(Arrival.OfTicket arrival) {
        ledger.run(() -> {
            if (arrival.confirmed() != null) {
                removals.forget(arrival.ticket(), arrival.confirmed());
            }
            store(arrival.ticket()).ifPresent(change -> {
                notes.arrived(change);
                learn(change.stored(), change.before());
                if (change.before() == null) {
                    consequences.ofNewTicket(change.stored());
                }
                model.arrived(change.stored());
                rematches.ticketChanged(change.stored(), change.before());
            });
        });
    }

    /** History never writes. But a load that is repeated can be the first to see a change to a synced ticket. */
    public void learnHistory(Arrival.OfHistory arrival) {
        histories.awaitTurn();
        // In short transactions, since a webhook waits for the one in progress.
        for (int from = 0; from < arrival.stored().size(); from += AT_ONCE) {
            List<Long> ids =
                    arrival.stored().subList(from, Math.min(arrival.stored().size(), from + AT_ONCE));
            ledger.run(() -> tickets.find(ids).forEach(derivation::deriveFirst));
        }
        for (int from = 0; from < arrival.changed().size(); from += AT_ONCE) {
            List<Ticket> copies =
                    arrival.changed().subList(from, Math.min(arrival.changed().size(), from + AT_ONCE));
            ledger.run(() -> copies.forEach(ticket -> store(ticket)
                    .ifPresent(change -> learn(change.stored(), isResynced(change) ? change.before() : null))));
        }
    }

    /** After the language model has read the ticket. */
    public void readAgain(ModelJob job) {
        ledger.run(() -> tickets.find(job.ticketId()).ifPresent(stored -> learn(stored, stored.ticket())));
    }

    public void forget(Arrival.OfRemoval removal) {
        ledger.run(() -> {
            // A copy may have been stored since the removal was decided.
            Optional<StoredTicket> held = Optional.ofNullable(removal.key())
                    .or(() -> Optional.ofNullable(removal.sourceId())
                            .flatMap(inventory::synced)
                            .map(Inventory.Item::key))
                    .flatMap(tickets::find);
            Runnable remove = () -> removals.remove(removal.sourceId(), held, removal.noticed());
            held.ifPresentOrElse(stored -> consequences.ofRemoving(stored, remove), remove);
        });
    }

    /** Deletes a ticket of a customer who is being erased. */
    public void erase(StoredTicket stored) {
        consequences.ofRemoving(stored, () -> ledger.update("delete from ticket where id = ?", stored.id()));
    }

    /** Reads another customer's ticket again after an erasure, and says how many comments it lost. */
    public int readWithoutErased(long ticketId) {
        StoredTicket held = tickets.find(ticketId).orElseThrow();
        StoredTicket left = erased.without(held.ticket())
                .flatMap(tickets::store)
                .map(Tickets.Change::stored)
                .orElse(held);
        if (!left.equals(held)) {
            model.forget(ticketId);
        }
        learn(left, held.ticket());
        return held.ticket().comments().size() - left.ticket().comments().size();
    }

    private Optional<Tickets.Change> store(Ticket ticket) {
        return removals.wasRemoved(ticket)
                ? Optional.empty()
                : erased.without(ticket).flatMap(tickets::store);
    }

    /** @param was the ticket before, if its change is to be passed on */
    private void learn(StoredTicket stored, @Nullable Ticket was) {
        if (was == null) {
            derivation.derive(stored);
        } else {
            Derivation.Known before = derivation.known(stored.id());
            derivation.derive(stored);
            consequences.ofChange(stored, was, before, derivation.known(stored.id()));
        }
    }

    private static boolean isResynced(Tickets.Change change) {
        Ticket was = change.before();
        return was != null
                && was.origin() == Ticket.Origin.JIRA
                && change.stored().ticket().origin() == Ticket.Origin.JIRA;
    }
}
