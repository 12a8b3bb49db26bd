package dev.precedent.model;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.llm}; config/application.example.yml describes each. Without a URL, the evidence stands alone. */
public record LlmSettings(
        @DefaultValue("") String url,
        @DefaultValue("") String model,
        @DefaultValue("") Secret key,
        @DefaultValue Server second,
        @DefaultValue("20s") Duration timeout,
        @DefaultValue("10s") Duration patience,
        @DefaultValue("1m") Duration retry,
        @DefaultValue("4096") int context,
        @DefaultValue("2000000") long dailyTokens,
        @DefaultValue Price price) {

    private static final int SMALLEST_CONTEXT = 2048;

    public record Server(
            @DefaultValue("") String url,
            @DefaultValue("") String model,
            @DefaultValue("") Secret key) {}

    /** For a million tokens, in any currency. */
    public record Price(
            @DefaultValue("0") double input,
            @DefaultValue("0") double output) {}

    public LlmSettings {
        url = Urls.base(url, "PRECEDENT_LLM_URL");
        second = new Server(
                Urls.base(second.url(), "PRECEDENT_LLM_SECOND_URL"),
                second.model().strip(),
                second.key());
        if (!url.isEmpty() && model.isBlank()) {
            throw new InvalidInput("PRECEDENT_LLM_URL is set, so PRECEDENT_LLM_MODEL must name the model to use");
        }
        if (!second.url().isEmpty() && second.model().isEmpty()) {
            throw new InvalidInput(
                    "PRECEDENT_LLM_SECOND_URL is set, so PRECEDENT_LLM_SECOND_MODEL must name the model to use");
        }
        if (url.isEmpty() && !second.model().isEmpty()) {
            throw new InvalidInput(
                    "PRECEDENT_LLM_SECOND_MODEL stands in for a first one, so set PRECEDENT_LLM_URL and _MODEL");
        }
        if (timeout.toMillis() < 100 || retry.toMillis() < 100 || patience.isNegative()) {
            throw new InvalidInput(
                    "PRECEDENT_LLM_TIMEOUT and PRECEDENT_LLM_RETRY need a unit and at least 100ms, as in 20s; PRECEDENT_LLM_PATIENCE may be 0s");
        }
        if (context < SMALLEST_CONTEXT) {
            throw new InvalidInput("PRECEDENT_LLM_CONTEXT must be at least " + SMALLEST_CONTEXT + " tokens");
        }
        if (dailyTokens < 0 || price.input() < 0 || price.output() < 0) {
            throw new InvalidInput("PRECEDENT_LLM_DAILY_TOKENS and the prices must not be negative");
        }
    }

    public boolean isSet() {
        return !url.isEmpty();
    }

    /** In the order in which they are asked. The first one's key never goes to another address. */
    public List<Server> servers() {
        Server first = new Server(url, model, key);
        if (second.model().isEmpty()) {
            return isSet() ? List.of(first) : List.of();
        }
        boolean beside = second.url().isEmpty() || second.url().equals(url);
        return List.of(
                first, beside ? new Server(url, second.model(), second.key().isSet() ? second.key() : key) : second);
    }
}
