package dev.precedent.advice;

import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Citation;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The notes in the ledger, with the tickets that each one draws on. */
@Component
public final class NoteStore {
    private final Ledger ledger;
    private final Clock clock;

    NoteStore(Ledger ledger, Clock clock) {
        this.ledger = ledger;
        this.clock = clock;
    }

    public Optional<Note> of(long ticketId) {
        return ledger.column(String.class, "select body from note where ticket_id = ?", ticketId).stream()
                .findFirst()
                .map(body -> Json.read(body, Note.class));
    }

    Optional<String> basis(long ticketId) {
        return ledger.column(String.class, "select basis from note where ticket_id = ?", ticketId).stream()
                .findFirst();
    }

    /** The tickets whose notes draw on this one. */
    List<Long> citing(long sourceId, boolean closedToo) {
        return ledger.column(
                Long.class,
                "select t.id from note_source s join ticket t on t.id = s.ticket_id where s.source_id = ? and (? or not t.done)",
                sourceId,
                closedToo);
    }

    /** The open tickets whose notes offer this article. */
    List<Long> offering(String articleId) {
        return ledger.column(
                Long.class,
                "select t.id from note_article a join ticket t on t.id = a.ticket_id where a.article = ? and not t.done",
                articleId);
    }

    List<Long> openFor(String customerId) {
        return ledger.column(
                Long.class,
                "select t.id from ticket t join note n on n.ticket_id = t.id where t.customer_id = ? and not t.done",
                customerId);
    }

    void put(long ticketId, String basis, Note note, List<Citation> sources, Evidence evidence) {
        remove(ticketId);
        ledger.update("insert into note values (?, ?, ?, ?)", ticketId, basis, Json.write(note), clock.millis());
        advised(ticketId, true);
        sources.forEach(source -> ledger.update(
                "insert into note_source values (?, ?, ?)",
                ticketId,
                source.id(),
                evidence.offered().stream().anyMatch(fix -> fix.sources().contains(source))));
        evidence.closeArticles()
                .forEach(article -> ledger.update(
                        "insert into note_article values (?, ?) on conflict do nothing", ticketId, article.id()));
    }

    /** The note stays, so that it is written again, but says nothing until then. */
    void blank(long ticketId) {
        of(ticketId)
                .ifPresent(note -> ledger.update(
                        "update note set basis = '', body = ? where ticket_id = ?",
                        Json.write(new Note(note.ticket(), List.of(), true)),
                        ticketId));
    }

    void remove(long ticketId) {
        ledger.update("delete from note where ticket_id = ?", ticketId);
    }

    /** Notes that a new ticket was looked at, and that nothing fitted. */
    void withheld(long ticketId) {
        advised(ticketId, false);
    }

    private void advised(long ticketId, boolean written) {
        ledger.update(
                "insert into advised select id, ?, ? from ticket where id = ? on conflict (ticket_id) do update set written = advised.written or excluded.written",
                clock.millis(),
                written,
                ticketId);
    }

    Optional<String> keyOf(long ticketId) {
        return ledger.column(String.class, "select key from ticket where id = ?", ticketId).stream()
                .findFirst();
    }
}
