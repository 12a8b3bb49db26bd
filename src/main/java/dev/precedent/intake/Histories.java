package dev.precedent.intake;

import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.NotYet;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.Rush;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Removals;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Takes tickets from a file or from the first load. New ones are stored at once, and their threads are read later. */
@Component
public final class Histories {
    private final Mailbox<Arrival.OfHistory> inbox;
    private final Tickets tickets;
    private final Removals removals;
    private final IndexBacklog backlog;
    private final Rush rush;
    private final Ledger ledger;
    private final Erased erased;

    Histories(
            Mailbox<Arrival.OfHistory> inbox,
            Tickets tickets,
            Removals removals,
            IndexBacklog backlog,
            Rush rush,
            Ledger ledger,
            Erased erased) {
        this.inbox = inbox;
        this.tickets = tickets;
        this.removals = removals;
        this.backlog = backlog;
        this.rush = rush;
        this.ledger = ledger;
        this.erased = erased;
    }

    /** On return, they are on disk. */
    public void accept(List<Ticket> history) {
        if (history.isEmpty()) {
            return;
        }
        ledger.run(() -> {
            List<Long> stored = new ArrayList<>();
            List<Ticket> changed = new ArrayList<>();
            for (Ticket ticket : history.stream()
                    .flatMap(given -> erased.without(given).stream())
                    .toList()) {
                if (!removals.wasRemoved(ticket)) {
                    tickets.storeIfNew(ticket)
                            .ifPresentOrElse(stored::add, () -> changed.add(Disclosure.retainable(ticket)));
                }
            }
            stored.forEach(backlog::add);
            inbox.add(null, new Arrival.OfHistory(stored, changed));
            rush.stored(stored.size());
        });
    }

    /** Holds the reading of threads back while keywords go first. */
    public void awaitTurn() {
        if (rush.isOn()) {
            // Each postponement is a write, so the more that wait, the less often they ask.
            throw new NotYet("keywords go first", Duration.ofMillis(1500 + 150 * Math.min(100, waiting())));
        }
    }

    /** Batches that wait to be read. */
    public long waiting() {
        return inbox.count(Message.Stage.PENDING);
    }

    public long failed() {
        return inbox.count(Message.Stage.FAILED);
    }
}
