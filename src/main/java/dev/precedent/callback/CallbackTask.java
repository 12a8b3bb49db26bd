package dev.precedent.callback;

import dev.precedent.text.Line;
import java.util.List;

/**
 * A callback's task, as it waits in the outbox.
 *
 * @param links the keys of the Jira tickets to link it to
 * @param editOnly whether it may only correct a task that is already there
 */
public record CallbackTask(String callbackId, String summary, List<Line> lines, List<String> links, boolean editOnly) {}
