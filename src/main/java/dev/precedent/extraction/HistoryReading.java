package dev.precedent.extraction;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.ledger.Ledger;
import dev.precedent.model.LlmSettings;
import dev.precedent.model.ModelJob;
import dev.precedent.model.ModelJobs;
import dev.precedent.model.TokenBudget;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Has the model read old tickets, on request, and only for someone who has seen what it will cost. */
@Component
public final class HistoryReading {
    private static final int PAGE = 500;
    private static final int USUAL_ANSWER = 150;

    /**
     * @param limit the newest so many
     * @param acceptTokens the estimate that the caller accepts; without it, nothing is started
     */
    public record Request(
            @Nullable Instant since,
            @Nullable String project,
            @Nullable Integer limit,
            @Nullable Long acceptTokens) {
        public Request {
            if (limit != null && limit < 1) {
                throw new InvalidInput("limit must be at least 1");
            }
        }
    }

    /**
     * @param cost absent until the prices are set
     * @param days how many days of the token budget it takes
     */
    public record Estimate(
            int tickets, long tokens, @Nullable Double cost, long days, boolean started) {}

    private final Tickets tickets;
    private final ModelReader reader;
    private final ModelJobs jobs;
    private final LlmSettings settings;
    private final Ledger ledger;

    HistoryReading(Tickets tickets, ModelReader reader, ModelJobs jobs, LlmSettings settings, Ledger ledger) {
        this.tickets = tickets;
        this.reader = reader;
        this.jobs = jobs;
        this.settings = settings;
        this.ledger = ledger;
    }

    public Estimate request(Request request) {
        if (!settings.isSet()) {
            throw new InvalidInput("no language model is set; set PRECEDENT_LLM_URL and PRECEDENT_LLM_MODEL");
        }
        Map<Long, Long> prompts = new LinkedHashMap<>();
        tickets.idsSince(requireNonNullElse(request.since(), Instant.EPOCH)).stream()
                .flatMap(id -> tickets.find(id).stream())
                .filter(stored -> (request.project() == null
                                || request.project()
                                        .equalsIgnoreCase(stored.ticket().project()))
                        && reader.isUnread(stored))
                .limit(requireNonNullElse(request.limit(), Integer.MAX_VALUE))
                .forEach(stored -> prompts.put(stored.id(), reader.promptTokens(stored.ticket())));
        long input = prompts.values().stream().mapToLong(Long::longValue).sum();
        long output = (long) USUAL_ANSWER * prompts.size();
        long tokens = input + output;
        if (request.acceptTokens() != null) {
            if (request.acceptTokens() < tokens) {
                throw new InvalidInput("the estimate is now " + Plural.of(tokens, "token")
                        + ", which is above acceptTokens; nothing was started");
            }
            List<Long> ids = List.copyOf(prompts.keySet());
            for (int from = 0; from < ids.size(); from += PAGE) {
                List<Long> page = ids.subList(from, Math.min(ids.size(), from + PAGE));
                ledger.run(() -> page.stream()
                        .filter(id -> jobs.find(ModelJob.Kind.READ, id).isEmpty())
                        .forEach(id -> jobs.add(ModelJob.Kind.READ, id, true)));
            }
        }
        double cost =
                (input * settings.price().input() + output * settings.price().output()) / 1e6;
        return new Estimate(
                prompts.size(),
                tokens,
                settings.price().input() + settings.price().output() > 0 ? Math.ceil(cost * 100) / 100 : null,
                (long) Math.ceil(tokens / Math.max(1, settings.dailyTokens() * TokenBudget.HISTORY_SHARE)),
                request.acceptTokens() != null);
    }
}
