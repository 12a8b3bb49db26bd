package dev.precedent.callback;

import dev.precedent.release.FixedComplaint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A callback as the API and events show it. */
public record CallbackView(
        String id,
        String customer,
        String customerName,
        String release,
        List<String> tickets,
        double priority,
        String reasons,
        Callback.Stage state,
        @Nullable String task) {

    public static CallbackView of(Callback callback) {
        return new CallbackView(
                callback.id(),
                callback.customer().id(),
                callback.customer().name(),
                callback.release(),
                callback.complaints().stream().map(FixedComplaint::ticket).toList(),
                callback.priority(),
                callback.reasons(),
                callback.stage(),
                callback.task());
    }
}
