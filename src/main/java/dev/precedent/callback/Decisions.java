package dev.precedent.callback;

import dev.precedent.common.InvalidInput;
import dev.precedent.ledger.Ledger;
import dev.precedent.mode.Mode;
import dev.precedent.release.FixedComplaint;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** A person's word on what was only guessed. */
@Component
public final class Decisions {
    private final CallbackStore store;
    private final CallbackLog log;
    private final Eligibility eligibility;
    private final Mode mode;
    private final Ledger ledger;

    Decisions(CallbackStore store, CallbackLog log, Eligibility eligibility, Mode mode, Ledger ledger) {
        this.store = store;
        this.log = log;
        this.eligibility = eligibility;
        this.mode = mode;
        this.ledger = ledger;
    }

    /**
     * Opens a proposed callback, adds guesses to an open one, or sends one that was opened in shadow mode.
     *
     * @param keys the guesses to approve; none means all of a proposed callback's, and none of an open one's
     */
    public Callback approve(String id, List<String> keys) {
        return ledger.write(() -> {
            Callback callback = undecided(id);
            List<FixedComplaint> chosen =
                    keys.isEmpty() && callback.stage() == Callback.Stage.OPEN ? List.of() : chosen(callback, keys);
            List<FixedComplaint> sure = Stream.concat(callback.complaints().stream(), chosen.stream())
                    .toList();
            if (eligibility.hasOptedOut(callback.customer())) {
                throw new InvalidInput("This customer has opted out of callbacks.");
            }
            if (!callback.progress().sent()
                    && eligibility
                            .fresh(
                                    callback.customer(),
                                    callback.releaseId(),
                                    sure.stream().map(FixedComplaint::asCertain).toList())
                            .isEmpty()) {
                throw new InvalidInput("This customer already has a callback about that, for another release.");
            }
            Callback approved = log.covering(callback, sure, without(callback.guesses(), chosen));
            return callback.stage() == Callback.Stage.OPEN
                            && (callback.progress().sent() || mode == Mode.SHADOW)
                    ? log.save(approved)
                    : log.open(approved);
        });
    }

    /**
     * No release proposes a rejected match again.
     *
     * @param keys the guesses to reject; none means the whole callback
     */
    public Callback reject(String id, List<String> keys) {
        return ledger.write(() -> {
            Callback callback = undecided(id);
            if (keys.isEmpty()
                    && callback.stage() == Callback.Stage.OPEN
                    && callback.progress().sent()) {
                throw new InvalidInput("Callback " + id
                        + " has been sent; close its task instead, or name the proposed tickets to reject.");
            }
            List<FixedComplaint> chosen = chosen(callback, keys);
            chosen.forEach(store::reject);
            List<FixedComplaint> left = without(callback.guesses(), chosen);
            if (keys.isEmpty() || (left.isEmpty() && callback.complaints().isEmpty())) {
                callback.complaints().forEach(store::reject);
                return log.announce(callback.with(callback.progress()
                        .in(Callback.Stage.REJECTED, null, callback.progress().withdrawal())));
            }
            return log.save(log.covering(callback, callback.complaints(), left));
        });
    }

    private static List<FixedComplaint> chosen(Callback callback, List<String> keys) {
        List<String> guessed =
                callback.guesses().stream().map(FixedComplaint::ticket).toList();
        keys.stream().filter(key -> !guessed.contains(key)).findFirst().ifPresent(key -> {
            throw new InvalidInput(key + " is not among this callback's proposed tickets " + guessed + ".");
        });
        return callback.guesses().stream()
                .filter(guess -> keys.isEmpty() || keys.contains(guess.ticket()))
                .toList();
    }

    private static List<FixedComplaint> without(List<FixedComplaint> all, List<FixedComplaint> some) {
        return all.stream().filter(each -> !some.contains(each)).toList();
    }

    private Callback undecided(String id) {
        Callback callback = store.require(id);
        if (callback.stage() != Callback.Stage.PROPOSED && callback.stage() != Callback.Stage.OPEN) {
            throw new InvalidInput(
                    "Callback " + id + " is already " + callback.stage().name().toLowerCase(Locale.ROOT) + ".");
        }
        return callback;
    }
}
