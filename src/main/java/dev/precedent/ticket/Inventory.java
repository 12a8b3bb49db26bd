package dev.precedent.ticket;

import dev.precedent.ledger.Ledger;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lists what the ledger holds from Jira, to compare with Jira itself. */
@Component
public final class Inventory {
    /** @param synced whether it came from the live Jira rather than from a file */
    public record Item(String key, @Nullable String sourceId, String project, Instant updated, boolean synced) {}

    private final Ledger ledger;

    Inventory(Ledger ledger) {
        this.ledger = ledger;
    }

    public List<Item> all() {
        return select("origin in ('JIRA', ?)", Ticket.Origin.EXPORT.name());
    }

    public Optional<Item> synced(String sourceId) {
        return select("origin = 'JIRA' and source_id = ?", sourceId).stream().findFirst();
    }

    private List<Item> select(String condition, String value) {
        return ledger.sql("select key, source_id, project, updated_at, origin from ticket where " + condition)
                .param(value)
                .query((row, n) -> new Item(
                        row.getString("key"),
                        row.getString("source_id"),
                        row.getString("project"),
                        Instant.ofEpochMilli(row.getLong("updated_at")),
                        row.getString("origin").equals(Ticket.Origin.JIRA.name())))
                .list();
    }
}
