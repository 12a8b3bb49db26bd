package dev.precedent.advice;

import java.util.Optional;

/** A chat model. It is optional and distrusted: it words advice, and decides nothing. */
public interface LanguageModel {
    record Prompt(String instructions, String material) {}

    /** Empty when no model is set, or when it failed, which it reports as a problem. */
    Optional<String> answer(Prompt prompt);
}
