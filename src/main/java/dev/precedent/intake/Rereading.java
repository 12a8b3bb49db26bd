package dev.precedent.intake;

import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Has every thread read again, in the background, when a release brings another reader. It writes nothing outside. */
@Component
public final class Rereading {
    /** Raise this when threads are read differently. */
    private static final int READER = 2;

    private static final String READ_BY = "threads.reader";
    private static final int BATCH = 200;

    private final Mailbox<Arrival.OfHistory> inbox;
    private final Tickets tickets;
    private final State state;
    private final Ledger ledger;

    Rereading(Mailbox<Arrival.OfHistory> inbox, Tickets tickets, State state, Ledger ledger) {
        this.inbox = inbox;
        this.tickets = tickets;
        this.state = state;
        this.ledger = ledger;
    }

    public void startIfDue() {
        ledger.run(() -> {
            if (state.get(READ_BY, Integer.class).orElse(0) < READER) {
                List<Long> ids = tickets.idsSince(Instant.ofEpochMilli(Long.MIN_VALUE));
                for (int from = 0; from < ids.size(); from += BATCH) {
                    inbox.add(
                            null,
                            new Arrival.OfHistory(ids.subList(from, Math.min(ids.size(), from + BATCH)), List.of()));
                }
                state.put(READ_BY, READER);
            }
        });
    }
}
