package dev.precedent.experience;

import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.StoredTicket;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** The experiences in the ledger. */
@Component
public final class Experiences {
    private final Ledger ledger;

    public Experiences(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Reads the ticket's thread afresh. What people recorded stays. */
    public void learnFrom(StoredTicket stored) {
        List<Experience> learned = ThreadReader.read(stored.ticket());
        ledger.run(() -> {
            ledger.update("delete from experience where ticket_id = ? and source <> 'RECORDED'", stored.id());
            IntStream.range(0, learned.size()).forEach(position -> put(stored.id(), learned.get(position), position));
        });
    }

    /** Stores it, unless the same or a later word on this action is there; says whether it did. */
    public boolean put(long ticketId, Experience experience) {
        return put(ticketId, experience, Integer.MAX_VALUE);
    }

    private boolean put(long ticketId, Experience experience, int position) {
        return ledger.update(
                        """
                insert into experience (id, ticket_id, action, outcome, verification, source, comment_id, known_at,
                    position)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (id) do update set outcome = excluded.outcome, verification = excluded.verification,
                    comment_id = excluded.comment_id, known_at = excluded.known_at
                where excluded.known_at > experience.known_at
                    or excluded.known_at = experience.known_at and excluded.outcome <> experience.outcome""",
                        experience.id(ticketId),
                        ticketId,
                        experience.action(),
                        experience.outcome().name(),
                        experience.verification(),
                        experience.source().name(),
                        experience.commentId(),
                        experience.known().toEpochMilli(),
                        position)
                > 0;
    }

    /** Oldest first. A restricted ticket is never a source, even of what people recorded on it. */
    public List<Experience> of(long ticketId) {
        return ledger.sql("""
                        select e.* from experience e join ticket t on t.id = e.ticket_id
                        where t.id = ? and not t.restricted order by e.known_at, e.position, e.id""")
                .param(ticketId)
                .query((row, n) -> new Experience(
                        row.getString("action"),
                        Outcome.valueOf(row.getString("outcome")),
                        row.getString("verification"),
                        Experience.Source.valueOf(row.getString("source")),
                        row.getString("comment_id"),
                        Instant.ofEpochMilli(row.getLong("known_at"))))
                .list();
    }
}
