package dev.precedent.callback;

import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The callbacks in the ledger. */
@Component
public final class CallbackStore {
    private final Ledger ledger;

    CallbackStore(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Highest priority first. */
    public List<Callback> all() {
        return select("order by priority desc, id");
    }

    public Optional<Callback> find(String id) {
        return select("where id = ?", id).stream().findFirst();
    }

    public void noteTask(String id, String key) {
        ledger.run(() -> find(id).ifPresent(callback -> put(callback.withTask(key))));
    }

    /** Its task was not written after all, so the customer does not count as told. */
    public void noteUnsent(String id) {
        ledger.run(() -> find(id).ifPresent(callback -> put(callback.in(callback.stage(), false))));
    }

    List<Callback> concerning(long ticketId) {
        return select("""
                where id in (select callback_id from callback_ticket
                    where ticket_id = ? or fix in (select key from ticket_key where ticket_id = ?))""", ticketId, ticketId);
    }

    List<Callback> covering(long ticketId) {
        return select("where id in (select callback_id from callback_ticket where ticket_id = ?)", ticketId);
    }

    void put(Callback callback) {
        ledger.update(
                """
                insert into callback (id, release_id, customer_id, state, priority, body) values (?, ?, ?, ?, ?, ?)
                on conflict (id) do update set state = excluded.state, priority = excluded.priority, body = excluded.body""",
                callback.id(),
                callback.releaseId(),
                callback.customer().id(),
                callback.stage().name(),
                callback.priority(),
                Json.write(callback));
        ledger.update("delete from callback_ticket where callback_id = ?", callback.id());
        callback.complaints()
                .forEach(complaint -> ledger.update(
                        "insert into callback_ticket select ?, id, ? from ticket where id = ?",
                        callback.id(),
                        complaint.fix(),
                        complaint.ticketId()));
    }

    private List<Callback> select(String clause, Object... parameters) {
        return ledger.column(String.class, "select body from callback " + clause, parameters).stream()
                .map(body -> Json.read(body, Callback.class))
                .toList();
    }
}
