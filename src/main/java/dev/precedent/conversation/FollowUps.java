package dev.precedent.conversation;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.InvalidInput;
import dev.precedent.intake.Arrival;
import dev.precedent.intake.CallResults;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Ties a follow-up to its callback. */
@Component
final class FollowUps {
    private final CallbackStore callbacks;
    private final CallResults results;

    FollowUps(CallbackStore callbacks, CallResults results) {
        this.callbacks = callbacks;
        this.results = results;
    }

    /** Only an open callback may tell a customer that something is fixed. */
    Callback callable(String id) {
        Callback callback = callbacks.require(id);
        if (!callback.isCallable()) {
            throw new InvalidInput("Callback %s is %s, so there is no call to make%s."
                    .formatted(
                            id,
                            callback.progress().withdrawal() == null
                                    ? callback.stage().name().toLowerCase(Locale.ROOT)
                                    : "withdrawn",
                            callback.stage() == Callback.Stage.PROPOSED ? "; approve it first" : ""));
        }
        return callback;
    }

    boolean isWithdrawn(String id) {
        return callbacks
                .find(id)
                .filter(callback ->
                        callback.progress().withdrawal() == null && callback.stage() != Callback.Stage.REJECTED)
                .isEmpty();
    }

    /** A customer who was not reached stays in the queue. */
    void conclude(String callbackId, CallResult result) {
        results.learn(new Arrival.OfCall(callbackId, result, result.kind() != CallResult.Kind.NOT_REACHED));
    }
}
