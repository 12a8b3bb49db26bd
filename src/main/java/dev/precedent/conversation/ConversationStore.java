package dev.precedent.conversation;

import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.ledger.Ledger;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The conversations in the ledger. */
@Component
public final class ConversationStore {
    private final Ledger ledger;

    ConversationStore(Ledger ledger) {
        this.ledger = ledger;
    }

    public Conversation require(long id) {
        return select("where id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> new NotFound("There is no conversation " + id + "."));
    }

    /** Newest first. */
    public List<Conversation> list(long before, int limit) {
        return select("where id < ? order by id desc limit ?", before, limit);
    }

    /** Newest first. */
    public List<Conversation> page(int skip, int limit) {
        return select("order by id desc limit ? offset ?", limit, skip);
    }

    public long count() {
        return ledger.count("select count(*) from conversation");
    }

    /** The one that is under way about a callback. */
    Optional<Conversation> about(String callbackId) {
        return select("where not ended and callback_id = ? order by id desc", callbackId).stream()
                .findFirst();
    }

    Optional<Conversation> posted(String sourceId) {
        return select("where source_id = ?", sourceId).stream().findFirst();
    }

    List<Conversation> idleSince(Instant time) {
        return select("where not ended and active_at < ?", time.toEpochMilli());
    }

    /** @param sourceId the phone system's own id for it */
    Conversation add(@Nullable String sourceId, LongFunction<Conversation> numbered) {
        return ledger.write(() -> put(numbered.apply(ledger.sql(
                        "insert into conversation (source_id, customer_id, ended, active_at, body) values (?, '', false, 0, '') returning id")
                .param(sourceId)
                .query(Long.class)
                .single())));
    }

    Conversation change(long id, UnaryOperator<Conversation> change) {
        return ledger.write(() -> put(change.apply(require(id))));
    }

    private Conversation put(Conversation conversation) {
        ledger.update(
                "update conversation set customer_id = ?, callback_id = ?, ended = ?, active_at = ?, body = ? where id = ?",
                conversation.customer().id(),
                conversation.callback(),
                conversation.isOver(),
                conversation.lastActive().toEpochMilli(),
                Json.write(conversation),
                conversation.id());
        return conversation;
    }

    private List<Conversation> select(String clause, Object... parameters) {
        return ledger.column(String.class, "select body from conversation " + clause, parameters).stream()
                .map(body -> Json.read(body, Conversation.class))
                .toList();
    }
}
