package dev.precedent.callback;

import dev.precedent.text.Line;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A callback's task, as it waits in the outbox.
 *
 * @param links the keys of the Jira tickets to link it to
 * @param owner the helpdesk's id of the one to assign it to
 * @param editOnly whether it may only correct a task that is already there
 */
public record CallbackTask(
        String callbackId,
        String summary,
        List<Line> lines,
        List<String> links,
        @Nullable String owner,
        @Nullable LocalDate due,
        boolean editOnly) {}
