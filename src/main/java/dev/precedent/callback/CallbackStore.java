package dev.precedent.callback;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.ledger.Ledger;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The callbacks in the ledger, and the matches that people have rejected. */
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

    public Callback require(String id) {
        return find(id).orElseThrow(() -> new NotFound("There is no callback " + Excerpt.of(id, 40) + "."));
    }

    public List<Callback> of(String customerId) {
        return select("where customer_id = ? order by id", customerId);
    }

    public List<Callback> of(Release release) {
        return select("where release_id = ? order by priority desc, id", release.id());
    }

    /** Those in which the ticket is a complaint or a fix. */
    public List<Callback> concerning(long ticketId) {
        return select(
                "where id in (select callback_id from callback_ticket where ticket_id = ? or fix in (select key from ticket_key where ticket_id = ?))",
                ticketId,
                ticketId);
    }

    public List<Callback> in(Callback.Stage stage) {
        return select("where state = ? order by priority desc, id", stage.name());
    }

    public long count(Callback.Stage stage) {
        return ledger.count("select count(*) from callback where state = ?", stage.name());
    }

    public boolean hasOpen() {
        return !ledger.column(String.class, "select id from callback where state = 'OPEN' limit 1")
                .isEmpty();
    }

    /** @param key null if its task was not written after all, so that the customer does not count as told */
    public void noteTask(String id, @Nullable String key) {
        ledger.run(() -> find(id).ifPresent(
                        callback -> put(callback.with(callback.progress().withTask(key)))));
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
                callback.priority().score(),
                Json.write(callback));
        ledger.update("delete from callback_ticket where callback_id = ?", callback.id());
        Stream.concat(callback.complaints().stream(), callback.guesses().stream())
                .forEach(complaint -> ledger.update(
                        "insert into callback_ticket select ?, id, ? from ticket where id = ? on conflict do nothing",
                        callback.id(),
                        complaint.fix(),
                        complaint.ticketId()));
    }

    void delete(String id) {
        ledger.update("delete from callback where id = ?", id);
    }

    void reject(FixedComplaint match) {
        ledger.update("""
                insert into rejection select id, ?, ? from ticket where id = ?
                on conflict (ticket_id, fix) do update set certain = excluded.certain or rejection.certain""", match.fix(), match.certain(), match.ticketId());
    }

    /** Rejecting a guess says nothing against a link that somebody draws later. */
    boolean isRejected(FixedComplaint match) {
        return ledger.count(
                        "select count(*) from rejection where ticket_id = ? and fix = ? and (certain or not ?)",
                        match.ticketId(),
                        match.fix(),
                        match.certain())
                > 0;
    }

    private List<Callback> select(String clause, Object... parameters) {
        return ledger.column(String.class, "select body from callback " + clause, parameters).stream()
                .map(body -> Json.read(body, Callback.class))
                .toList();
    }
}
