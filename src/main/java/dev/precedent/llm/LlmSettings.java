package dev.precedent.llm;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import java.time.Duration;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.llm}; without a URL, the evidence stands alone. */
public record LlmSettings(
        @DefaultValue("") String url,
        @DefaultValue("") String model,
        @DefaultValue("") Secret key,
        @DefaultValue("20s") Duration timeout) {
    public LlmSettings {
        url = Urls.base(url, "PRECEDENT_LLM_URL");
        if (!url.isEmpty() && model.isBlank()) {
            throw new InvalidInput("PRECEDENT_LLM_URL is set, so PRECEDENT_LLM_MODEL must name the model to use");
        }
    }

    public boolean isSet() {
        return !url.isEmpty();
    }
}
