package dev.precedent.callback;

import dev.precedent.release.FixedComplaint;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A callback as the API and events show it.
 *
 * @param proposed the tickets that wait for approval
 */
public record CallbackView(
        String id,
        String customer,
        String customerName,
        String release,
        List<String> tickets,
        List<String> proposed,
        double priority,
        String reasons,
        Callback.Stage state,
        @Nullable String task,
        @Nullable String owner,
        @Nullable LocalDate due,
        @Nullable CallResult result,
        @Nullable String withdrawal) {

    public static CallbackView of(Callback callback) {
        Callback.Progress progress = callback.progress();
        return new CallbackView(
                callback.id(),
                callback.customer().id(),
                callback.customer().name(),
                callback.release(),
                callback.subjects().stream().map(FixedComplaint::ticket).toList(),
                callback.guesses().stream().map(FixedComplaint::ticket).toList(),
                callback.priority().score(),
                callback.priority().reasons(),
                callback.stage(),
                progress.task(),
                progress.owner() == null ? null : progress.owner().name(),
                progress.due(),
                progress.result(),
                progress.withdrawal());
    }
}
