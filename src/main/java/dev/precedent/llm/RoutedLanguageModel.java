package dev.precedent.llm;

import dev.precedent.model.LanguageModel;
import dev.precedent.routing.Routes;
import org.springframework.stereotype.Component;

/** Asks the model through routes/language-model.yaml. */
@Component
final class RoutedLanguageModel implements LanguageModel {
    private final Routes routes;

    RoutedLanguageModel(Routes routes) {
        this.routes = routes;
    }

    @Override
    public Reply complete(Chat chat) {
        return routes.call("language-model", chat, Reply.class);
    }
}
