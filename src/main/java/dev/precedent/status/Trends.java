package dev.precedent.status;

import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.ledger.Ledger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Daily counts that show whether memory helps. */
@Component
public final class Trends {
    private static final long DAY = Duration.ofDays(1).toMillis();

    public record Count(LocalDate day, String kind, long count) {}

    private final Ledger ledger;
    private final CallbackStore callbacks;

    Trends(Ledger ledger, CallbackStore callbacks) {
        this.ledger = ledger;
        this.callbacks = callbacks;
    }

    /** New tickets, as "written" or "withheld". */
    public List<Count> notes(LocalDate since) {
        return daily(
                "select at / %d, case when written then 'written' else 'withheld' end, count(*) from advised where at >= ? group by 1, 2",
                since);
    }

    /** What came of the actions on tickets that had a note, by outcome. */
    public List<Count> outcomes(LocalDate since) {
        return daily("""
                select e.known_at / %d, e.outcome, count(*) from advised a join experience e on e.ticket_id = a.ticket_id
                where a.written and e.known_at >= ? and e.known_at >= a.at and e.source not in ('FIX_VERSION', 'CLOSURE', 'CALLBACK')
                and not exists (select 1 from amendment where memory_id = e.id) group by 1, 2""", since);
    }

    /** Finished callbacks, by result. */
    public List<Count> calls(LocalDate since) {
        return callbacks.in(Callback.Stage.DONE).stream()
                .flatMap(callback -> Stream.ofNullable(callback.progress().result()))
                .map(result -> new Count(
                        LocalDate.ofInstant(result.at(), ZoneOffset.UTC),
                        result.kind().name(),
                        1))
                .filter(count -> !count.day().isBefore(since))
                .toList();
    }

    public List<Count> tokens(LocalDate since) {
        return ledger.sql("select day, tokens from model_usage where day >= ?")
                .param(since.toString())
                .query((row, n) -> new Count(LocalDate.parse(row.getString(1)), "tokens", row.getLong(2)))
                .list();
    }

    private List<Count> daily(String query, LocalDate since) {
        return ledger.sql(query.replace("%d", Long.toString(DAY)))
                .param(since.toEpochDay() * DAY)
                .query((row, n) -> new Count(LocalDate.ofEpochDay(row.getLong(1)), row.getString(2), row.getLong(3)))
                .list();
    }
}
