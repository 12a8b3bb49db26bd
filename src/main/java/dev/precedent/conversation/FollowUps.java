package dev.precedent.conversation;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.InvalidInput;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.Verdict;
import dev.precedent.intake.Arrival;
import dev.precedent.intake.CallResults;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** What the customer said last, or else a person noted. Words that give no verdict are never taken for "fixed". */
    static Optional<CallResult.Kind> resultIn(Conversation conversation) {
        Optional<CallResult.Kind> said = conversation.turns().stream()
                .flatMap(turn -> switch (turn.speaker()) {
                    case CUSTOMER ->
                        Verdict.last(turn.text())
                                .map(verdict -> verdict.outcome() == Outcome.SUCCESS
                                        ? CallResult.Kind.FIXED
                                        : CallResult.Kind.STILL_BROKEN)
                                .stream();
                    case NOTE -> CallResult.inWords(turn.text()).stream();
                    case AGENT, ASSISTANT -> Stream.<CallResult.Kind>empty();
                })
                .reduce((earlier, later) -> later);
        return said.or(() -> Optional.of(CallResult.Kind.UNKNOWN)
                .filter(told -> !conversation.said(Utterance.Speaker.CUSTOMER).isEmpty()));
    }

    /** A customer who was not reached stays in the queue. */
    void conclude(String callbackId, CallResult result) {
        results.learn(new Arrival.OfCall(callbackId, result, result.kind() != CallResult.Kind.NOT_REACHED));
    }
}
