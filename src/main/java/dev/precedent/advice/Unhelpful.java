package dev.precedent.advice;

import static java.util.stream.Collectors.toMap;

import dev.precedent.common.InvalidInput;
import dev.precedent.event.Events;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.StoredTicket;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The notes that agents have called no help. Their answers leave that note, and weigh less in every other. */
@Component
public final class Unhelpful {
    private record Said(String ticket, @Nullable String by) {}

    private final Ledger ledger;
    private final NoteStore notes;
    private final NoteRequests requests;
    private final Events events;

    Unhelpful(Ledger ledger, NoteStore notes, NoteRequests requests, Events events) {
        this.ledger = ledger;
        this.notes = notes;
        this.requests = requests;
        this.events = events;
    }

    /** It counts once for each ticket. */
    public void record(StoredTicket stored, @Nullable String by) {
        ledger.run(() -> {
            if (wasSaid(stored.id())) {
                return;
            }
            if (notes.of(stored.id()).isEmpty()) {
                throw new InvalidInput(stored.key() + " has no note");
            }
            ledger.update("insert into unhelpful values (?, ?)", stored.id(), stored.id());
            ledger.update(
                    "insert into unhelpful select ticket_id, source_id from note_source where ticket_id = ? and answered",
                    stored.id());
            events.announce("note.unhelpful", stored.key(), new Said(stored.key(), by));
            requests.request(stored.id());
        });
    }

    public boolean wasSaid(long ticketId) {
        return !sourcesOn(ticketId).isEmpty();
    }

    boolean canBeSaid(long ticketId) {
        return wasSaid(ticketId) || notes.of(ticketId).isPresent();
    }

    List<Long> sourcesOn(long ticketId) {
        return ledger.column(Long.class, "select source_id from unhelpful where ticket_id = ?", ticketId);
    }

    /** How often each ticket's answer was in such a note. */
    Map<Long, Integer> counts(Collection<Long> sourceIds) {
        return sourceIds.isEmpty()
                ? Map.of()
                : ledger
                        .sql(
                                "select source_id, count(*) from unhelpful where source_id in (:ids) and source_id <> ticket_id group by 1")
                        .param("ids", sourceIds)
                        .query((row, n) -> Map.entry(row.getLong(1), row.getInt(2)))
                        .list()
                        .stream()
                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
