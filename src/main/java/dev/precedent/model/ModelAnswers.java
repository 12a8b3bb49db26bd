package dev.precedent.model;

import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The checked answers to jobs, each with a hash of what the model was shown. */
@Component
public final class ModelAnswers {
    public record Kept<T>(String basis, T answer) {}

    private final Ledger ledger;

    ModelAnswers(Ledger ledger) {
        this.ledger = ledger;
    }

    public <T> Optional<Kept<T>> find(ModelJob.Kind kind, long ticketId, Class<T> type) {
        return ledger.sql("select basis, body from model_answer where kind = ? and ticket_id = ?")
                .params(kind.name(), ticketId)
                .query((row, n) -> new Kept<>(row.getString(1), Json.read(row.getString(2), type)))
                .optional();
    }

    public void put(ModelJob.Kind kind, long ticketId, String basis, Object answer) {
        ledger.update("""
                insert into model_answer select ?, id, ?, ? from ticket where id = ? and not restricted
                on conflict (kind, ticket_id) do update set basis = excluded.basis, body = excluded.body""", kind.name(), basis, Json.write(answer), ticketId);
    }

    public void remove(ModelJob.Kind kind, long ticketId) {
        ledger.update("delete from model_answer where kind = ? and ticket_id = ?", kind.name(), ticketId);
    }
}
