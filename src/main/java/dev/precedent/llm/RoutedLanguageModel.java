package dev.precedent.llm;

import dev.precedent.advice.LanguageModel;
import dev.precedent.common.Causes;
import dev.precedent.common.Problems;
import dev.precedent.routing.Routes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Asks the model through routes/language-model.yaml. A model that fails costs a note its suggestion, no more. */
@Component
final class RoutedLanguageModel implements LanguageModel {
    private static final String TOPIC = "the language model";
    /** After a time-out the model is left alone this long, or every note in a queue would wait its turn for one. */
    private static final Duration REST = Duration.ofSeconds(30);

    private final LlmSettings settings;
    private final Routes routes;
    private final Problems problems;
    private final Clock clock;
    private volatile Instant restUntil = Instant.EPOCH;

    RoutedLanguageModel(LlmSettings settings, Routes routes, Problems problems, Clock clock) {
        this.settings = settings;
        this.routes = routes;
        this.problems = problems;
        this.clock = clock;
    }

    @Override
    public Optional<String> answer(Prompt prompt) {
        Instant asked = clock.instant();
        if (!settings.isSet() || asked.isBefore(restUntil)) {
            return Optional.empty();
        }
        try {
            String answer = routes.call("language-model", prompt, String.class);
            problems.clear(TOPIC);
            return Optional.of(answer);
        } catch (RuntimeException e) {
            if (!clock.instant().isBefore(asked.plus(settings.timeout()))) {
                restUntil = clock.instant().plus(REST);
            }
            problems.raise(TOPIC, "Notes hold the evidence alone, because " + Causes.describe(e) + ".");
            return Optional.empty();
        }
    }
}
