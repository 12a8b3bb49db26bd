package dev.precedent.advice;

import java.util.List;

/** A language model's recommendation, in the shape of config/prompts/suggestion.schema.json. A part that failed the checks is empty. */
public record Suggestion(String understanding, Claim action, Claim why, String verify, String limits) {
    /** @param sources ticket keys */
    public record Claim(String text, List<String> sources) {
        static final Claim NONE = new Claim("", List.of());
    }
}
