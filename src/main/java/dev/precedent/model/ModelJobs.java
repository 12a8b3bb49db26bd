package dev.precedent.model;

import dev.precedent.common.Causes;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The queue for the language model. It stands apart from the inbox, so that nothing else waits for a model. A job that
 * every model failed stays as a degraded record, and is tried again later.
 */
@Component
public final class ModelJobs {
    private static final int BAD_ANSWERS = 4;
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    private static final long NEVER = Long.MAX_VALUE;
    private static final String RETRIED = "model.retried";

    private final Ledger ledger;
    private final State state;
    private final LlmSettings settings;
    private final Clock clock;

    ModelJobs(Ledger ledger, State state, LlmSettings settings, Clock clock) {
        this.ledger = ledger;
        this.state = state;
        this.settings = settings;
        this.clock = clock;
    }

    /** Does nothing without a model. */
    public void add(ModelJob.Kind kind, long ticketId, boolean history) {
        if (settings.isSet()) {
            ledger.update("""
                    insert into model_job select ?, id, 'WAITING', ?, 0, 0, null, ? from ticket where id = ?
                    on conflict (kind, ticket_id) do update set state = 'WAITING', history = excluded.history,
                        revision = model_job.revision + 1, failures = 0, cause = null, due_at = excluded.due_at""", kind.name(), history, clock.millis(), ticketId);
        }
    }

    public Optional<ModelJob> find(ModelJob.Kind kind, long ticketId) {
        return select("kind = ? and ticket_id = ?", kind.name(), ticketId).stream()
                .findFirst();
    }

    /** New tickets go before history. */
    public @Nullable ModelJob next(ModelJob.Kind kind) {
        return Stream.of(false, true)
                .flatMap(history -> select(
                        "kind = ? and history = ? and due_at <= ? order by due_at limit 1",
                        kind.name(),
                        history,
                        clock.millis())
                        .stream())
                .findFirst()
                .orElse(null);
    }

    public void done(ModelJob job) {
        ledger.update(
                "delete from model_job where kind = ? and ticket_id = ? and revision = ?",
                job.kind().name(),
                job.ticketId(),
                job.revision());
    }

    public void degrade(ModelJob job, Throwable error) {
        Optional<Degraded> degraded = Causes.find(error, Degraded.class);
        Degraded.Kind kind = degraded.map(Degraded::kind).orElse(Degraded.Kind.BAD_ANSWER);
        String cause = degraded.map(Degraded::getMessage).orElseGet(() -> Causes.describe(error));
        Duration backOff = Collections.min(List.of(
                LONGEST_WAIT, settings.retry().multipliedBy(1L << Math.min(job.failures(), 20))));
        Duration wait = Collections.max(
                List.of(backOff, degraded.map(Degraded::retryAfter).orElse(Duration.ZERO)));
        long due = kind == Degraded.Kind.BAD_ANSWER && job.failures() + 1 >= BAD_ANSWERS
                ? NEVER
                : clock.millis() + wait.toMillis();
        ledger.run(() -> {
            ledger.update(
                    "update model_job set state = 'DEGRADED', failures = failures + 1, cause = ?, due_at = ? where kind = ? and ticket_id = ? and revision = ?",
                    cause,
                    due,
                    job.kind().name(),
                    job.ticketId(),
                    job.revision());
            // The rest of history would only find the same, one ticket at a time.
            if (job.history() && kind != Degraded.Kind.BAD_ANSWER) {
                ledger.update(
                        "update model_job set state = 'DEGRADED', cause = ?, due_at = ? where history and due_at < ?",
                        cause,
                        due,
                        due);
            }
        });
    }

    /** Jobs that have not been tried yet. */
    public long waiting() {
        return settings.isSet() ? ledger.count("select count(*) from model_job where state = 'WAITING'") : 0;
    }

    public long degradedCount() {
        return ledger.count("select count(*) from model_job where state = 'DEGRADED'");
    }

    public List<ModelJob> degraded(int limit) {
        return select("state = 'DEGRADED' order by history, due_at limit ?", limit);
    }

    /** Makes every degraded job due now, and says how many there are. */
    public int retry() {
        state.put(RETRIED, clock.instant());
        return ledger.update(
                "update model_job set state = 'WAITING', failures = 0, due_at = ? where state = 'DEGRADED'",
                clock.millis());
    }

    /** A retry also ends the models' rests, on every node: whoever asks for it has mended the cause. */
    boolean retriedAfter(Instant moment) {
        return state.get(RETRIED, Instant.class).filter(moment::isBefore).isPresent();
    }

    /** Ends the waits, but not for the jobs that were given up on. */
    public void wake() {
        ledger.update("update model_job set due_at = 0 where state = 'DEGRADED' and due_at < ?", NEVER);
    }

    public int cancelHistory() {
        return ledger.update("delete from model_job where history");
    }

    private List<ModelJob> select(String clause, Object... parameters) {
        return ledger.sql("select j.*, t.key from model_job j join ticket t on t.id = j.ticket_id where " + clause)
                .params(parameters)
                .query((row, n) -> new ModelJob(
                        ModelJob.Kind.valueOf(row.getString("kind")),
                        row.getLong("ticket_id"),
                        row.getString("key"),
                        row.getBoolean("history"),
                        row.getLong("revision"),
                        row.getInt("failures"),
                        row.getString("cause"),
                        row.getLong("due_at") == NEVER ? null : Instant.ofEpochMilli(row.getLong("due_at"))))
                .list();
    }
}
