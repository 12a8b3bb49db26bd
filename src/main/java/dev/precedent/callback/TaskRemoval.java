package dev.precedent.callback;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the task of an erased customer's callback to be deleted.
 *
 * @param key absent if the task may have been on its way to Jira at the time
 */
public record TaskRemoval(String callbackId, @Nullable String key, Instant asked) {}
