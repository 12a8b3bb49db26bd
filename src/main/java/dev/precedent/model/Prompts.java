package dev.precedent.model;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Erased;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The latest calls to the language model, exactly as they were sent. */
@Component
public final class Prompts {
    private static final int KEPT = 2000;
    private static final int LONGEST_ANSWER = 20_000;

    /**
     * @param request the body of the HTTP request
     * @param answer the model's words, or the cause of its giving none
     * @param rejected why its answer was not used
     */
    public record Call(
            String purpose,
            String model,
            JsonNode request,
            LanguageModel.Ending ending,
            String answer,
            @Nullable Long tokens,
            @Nullable String rejected) {}

    public record Logged(
            long id, Instant sent, @JsonUnwrapped Call call) {}

    private final Ledger ledger;
    private final Clock clock;
    private final Erased erased;

    Prompts(Ledger ledger, Clock clock, Erased erased) {
        this.ledger = ledger;
        this.clock = clock;
        this.erased = erased;
    }

    public Optional<Logged> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    /** Newest first; with a ticket, those that quote it. */
    public List<Logged> list(@Nullable Long ticketId, long before, int limit) {
        return ticketId == null
                ? select("id < ? order by id desc limit ?", before, limit)
                : select(
                        "id in (select prompt_id from prompt_ticket where ticket_id = ?) and id < ? order by id desc limit ?",
                        ticketId,
                        before,
                        limit);
    }

    /** Deletes those that quote a ticket whose words have been taken back. */
    public void forget(long ticketId) {
        ledger.update(
                "delete from prompt where id in (select prompt_id from prompt_ticket where ticket_id = ?)", ticketId);
    }

    public void expire(Instant before) {
        ledger.update("delete from prompt where sent_at < ?", before.toEpochMilli());
    }

    long add(Question<?> question, Instant asked, String model, LanguageModel.Reply reply) {
        Call call = new Call(
                question.form().name(),
                model,
                reply.request(),
                reply.ending(),
                Excerpt.head(reply.text(), LONGEST_ANSWER),
                reply.tokens().isPresent() ? reply.tokens().getAsLong() : null,
                null);
        return ledger.write(() -> {
            long id = ledger.count(
                    "insert into prompt (sent_at, loose, body) values (?, ?, ?) returning id",
                    clock.millis(),
                    question.loose(),
                    Json.write(call));
            // A ticket may have been deleted, restricted or erased while the model was answering.
            boolean whole = !erased.hasAnySince(asked)
                    && question.tickets().stream()
                            .distinct()
                            .allMatch(ticket -> ledger.update(
                                            "insert into prompt_ticket select ?, id from ticket where id = ? and not restricted",
                                            id,
                                            ticket)
                                    > 0);
            ledger.update("delete from prompt where id <= ? or id = ?", id - KEPT, whole ? 0 : id);
            return id;
        });
    }

    void reject(long id, String why) {
        find(id).map(Logged::call)
                .ifPresent(call -> ledger.update(
                        "update prompt set body = ? where id = ?",
                        Json.write(new Call(
                                call.purpose(),
                                call.model(),
                                call.request(),
                                call.ending(),
                                call.answer(),
                                call.tokens(),
                                why)),
                        id));
    }

    private List<Logged> select(String clause, Object... parameters) {
        return ledger.sql("select id, sent_at, body from prompt where " + clause)
                .params(parameters)
                .query((row, n) -> new Logged(
                        row.getLong(1), Instant.ofEpochMilli(row.getLong(2)), Json.read(row.getString(3), Call.class)))
                .list();
    }
}
