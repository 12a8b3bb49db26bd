package dev.precedent.ticket;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.ledger.Ledger;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes tickets out of the ledger, and remembers that it did: a lagging search or an old export still shows them. */
@Component
public final class Removals {
    private final Ledger ledger;

    Removals(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Deletes the ticket, if the ledger holds it, with every row derived from it. */
    public void remove(@Nullable String sourceId, Optional<StoredTicket> held, Instant noticed) {
        ledger.update(
                "insert into ticket_removed values (?, ?, ?) on conflict (source_id, key) do update set noticed_at = excluded.noticed_at",
                requireNonNullElse(sourceId, ""),
                held.map(StoredTicket::key).orElse(""),
                noticed.toEpochMilli());
        held.ifPresent(stored -> ledger.update("delete from ticket where id = ?", stored.id()));
    }

    /** An export may be from another site, where the same id means another ticket, so it goes by key. */
    public boolean wasRemoved(Ticket ticket) {
        return switch (ticket.origin()) {
            case JIRA ->
                ledger.count(
                                "select count(*) from ticket_removed where source_id = ?",
                                requireNonNullElse(ticket.sourceId(), "?"))
                        > 0;
            case EXPORT -> ledger.count("select count(*) from ticket_removed where key = ?", ticket.key()) > 0;
            case API, CONVERSATION -> false;
        };
    }

    /** Jira showed the ticket at that time, so if it was removed before then, it was only hidden. */
    public void forget(Ticket ticket, Instant shown) {
        ledger.update(
                "delete from ticket_removed where (source_id = ? or key = ?) and noticed_at < ?",
                ticket.sourceId(),
                ticket.key(),
                shown.toEpochMilli());
    }
}
