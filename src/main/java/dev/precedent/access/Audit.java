package dev.precedent.access;

import dev.precedent.common.Excerpt;
import dev.precedent.ledger.Ledger;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Who changed what. An entry names its subject by key or id, and quotes nothing. */
@Component
public final class Audit {
    public record Entry(long id, Instant at, String by, Rank role, String action, String subject) {}

    private final Ledger ledger;
    private final Clock clock;

    Audit(Ledger ledger, Clock clock) {
        this.ledger = ledger;
        this.clock = clock;
    }

    public void add(Caller caller, String action, String subject) {
        ledger.update(
                "insert into audit (at, actor, role, action, subject) values (?, ?, ?, ?, ?)",
                clock.millis(),
                caller.name(),
                caller.role().name(),
                action,
                Excerpt.of(subject, 300));
    }

    /** Newest first. */
    public List<Entry> list(long before, int limit) {
        return ledger.sql("select * from audit where id < ? order by id desc limit ?")
                .params(before, limit)
                .query((row, n) -> new Entry(
                        row.getLong("id"),
                        Instant.ofEpochMilli(row.getLong("at")),
                        row.getString("actor"),
                        Rank.valueOf(row.getString("role")),
                        row.getString("action"),
                        row.getString("subject")))
                .list();
    }

    public void expire(Instant before) {
        ledger.update("delete from audit where at < ?", before.toEpochMilli());
    }
}
