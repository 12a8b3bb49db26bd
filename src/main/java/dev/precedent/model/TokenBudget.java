package dev.precedent.model;

import dev.precedent.common.Plural;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The tokens that a day (UTC) may use. The most that a call could use is set aside first, so the budget holds across threads and crashes. */
@Component
public final class TokenBudget {
    /** History may use only this much, so that new tickets are still served. */
    public static final double HISTORY_SHARE = 0.8;

    private static final String REFUSED = "model.budget-refused";

    record Reserve(String day, long tokens) {}

    private record Refusal(String day, long budget) {}

    private final LlmSettings settings;
    private final Ledger ledger;
    private final State state;
    private final Clock clock;
    private final MeterRegistry meters;

    TokenBudget(LlmSettings settings, Ledger ledger, State state, Clock clock, MeterRegistry meters) {
        this.settings = settings;
        this.ledger = ledger;
        this.state = state;
        this.clock = clock;
        this.meters = meters;
    }

    public long usedToday() {
        return ledger.count("select coalesce(sum(tokens), 0) from model_usage where day = ?", today());
    }

    /** Stands until the day ends or the budget is changed. */
    public Optional<String> problem() {
        return state.get(REFUSED, Refusal.class)
                .filter(new Refusal(today(), settings.dailyTokens())::equals)
                .map(refusal -> "The language model rests until midnight UTC: " + spent() + ".");
    }

    Reserve reserve(long tokens, boolean history) {
        String day = today();
        boolean granted = ledger.write(() -> {
            ledger.update("insert into model_usage values (?, 0) on conflict do nothing", day);
            long limit = (long) (settings.dailyTokens() * (history ? HISTORY_SHARE : 1));
            return ledger.update(
                            "update model_usage set tokens = tokens + ? where day = ? and tokens + ? <= ?",
                            tokens,
                            day,
                            tokens,
                            limit)
                    > 0;
        });
        if (!granted) {
            if (!history) {
                state.put(REFUSED, new Refusal(day, settings.dailyTokens()));
            }
            Instant midnight = LocalDate.parse(day)
                    .plusDays(1)
                    .atStartOfDay(ZoneOffset.UTC)
                    .toInstant();
            throw new Degraded(
                    history ? "history's share of the daily token budget is spent" : spent(),
                    Degraded.Kind.BUDGET,
                    Duration.between(clock.instant(), midnight));
        }
        return new Reserve(day, tokens);
    }

    void settle(Reserve reserve, long used) {
        meters.counter("precedent.llm.tokens").increment((double) Math.max(0, used));
        ledger.update(
                "update model_usage set tokens = tokens + ? where day = ?",
                Math.max(0, used) - reserve.tokens(),
                reserve.day());
    }

    private String spent() {
        return "the daily budget of " + Plural.of(settings.dailyTokens(), "token")
                + " (PRECEDENT_LLM_DAILY_TOKENS) is spent";
    }

    private String today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toString();
    }
}
