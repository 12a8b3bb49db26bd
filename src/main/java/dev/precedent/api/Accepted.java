package dev.precedent.api;

import org.jspecify.annotations.Nullable;

/** @param warning why it will call nobody, where that is not what the caller asked for */
public record Accepted(boolean stored, @Nullable String warning) {}
