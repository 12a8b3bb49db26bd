package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.common.NotFound;
import dev.precedent.extraction.HistoryReading;
import dev.precedent.model.LlmSettings;
import dev.precedent.model.ModelJob;
import dev.precedent.model.ModelJobs;
import dev.precedent.model.Prompts;
import dev.precedent.model.TokenBudget;
import dev.precedent.ticket.Tickets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
public class ModelController {
    private static final int PAGE = 20;
    private static final int DEGRADED = 100;

    public record ModelView(
            List<String> models,
            long tokensToday,
            long dailyTokens,
            long waiting,
            long degradedCount,
            List<ModelJob> degraded) {}

    public record PromptList(List<Prompts.Logged> prompts) {}

    public record Count(int jobs) {}

    private final LlmSettings settings;
    private final TokenBudget budget;
    private final ModelJobs jobs;
    private final Prompts prompts;
    private final HistoryReading history;
    private final Tickets tickets;

    ModelController(
            LlmSettings settings,
            TokenBudget budget,
            ModelJobs jobs,
            Prompts prompts,
            HistoryReading history,
            Tickets tickets) {
        this.settings = settings;
        this.budget = budget;
        this.jobs = jobs;
        this.prompts = prompts;
        this.history = history;
        this.tickets = tickets;
    }

    @GetMapping("/model")
    @Needs(Ability.READ)
    public ModelView model() {
        return new ModelView(
                settings.servers().stream().map(LlmSettings.Server::model).toList(),
                budget.usedToday(),
                settings.dailyTokens(),
                jobs.waiting(),
                jobs.degradedCount(),
                jobs.degraded(DEGRADED));
    }

    @PostMapping("/model/retry")
    @Needs(value = Ability.ADMINISTER, audit = "Retried the language model's work")
    public Count retry() {
        return new Count(jobs.retry());
    }

    @PostMapping("/model/history")
    @Needs(value = Ability.ADMINISTER, audit = "Asked the language model to read history", slow = true)
    public HistoryReading.Estimate readHistory(
            @RequestBody(required = false) HistoryReading.@Nullable Request request) {
        return history.request(requireNonNullElse(request, new HistoryReading.Request(null, null, null, null)));
    }

    @DeleteMapping("/model/history")
    @Needs(value = Ability.ADMINISTER, audit = "Stopped the reading of history")
    public Count stopHistory() {
        return new Count(jobs.cancelHistory());
    }

    @GetMapping("/prompts")
    @Needs(Ability.ADMINISTER)
    public PromptList prompts(
            @RequestParam(required = false) @Nullable String ticket,
            @RequestParam(required = false) @Nullable Long before) {
        return new PromptList(prompts.list(
                ticket == null ? null : tickets.require(ticket).id(),
                requireNonNullElse(before, Long.MAX_VALUE),
                PAGE));
    }

    @GetMapping("/prompts/{id}")
    @Needs(Ability.ADMINISTER)
    public Prompts.Logged prompt(@PathVariable long id) {
        return prompts.find(id)
                .orElseThrow(() -> new NotFound("There is no prompt " + id + "; only the latest are kept."));
    }
}
