package dev.precedent.intake;

import dev.precedent.advice.NoteRequests;
import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.callback.CallbackUpkeep;
import dev.precedent.common.InvalidInput;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.ledger.Ledger;
import dev.precedent.release.FixedComplaint;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Learns what came of a callback. The customer's answer counts for or against the fix, on each of their tickets. */
@Component
public final class CallResults {
    private final CallbackStore store;
    private final CallbackUpkeep callbacks;
    private final Experiences experiences;
    private final Tickets tickets;
    private final Consequences consequences;
    private final NoteRequests notes;
    private final Ledger ledger;

    CallResults(
            CallbackStore store,
            CallbackUpkeep callbacks,
            Experiences experiences,
            Tickets tickets,
            Consequences consequences,
            NoteRequests notes,
            Ledger ledger) {
        this.store = store;
        this.callbacks = callbacks;
        this.experiences = experiences;
        this.tickets = tickets;
        this.consequences = consequences;
        this.notes = notes;
        this.ledger = ledger;
    }

    public Callback record(String callbackId, CallResult result) {
        return ledger.write(() -> {
            Callback.Stage stage = store.require(callbackId).stage();
            if (stage == Callback.Stage.PROPOSED || stage == Callback.Stage.REJECTED) {
                throw new InvalidInput(
                        "Callback " + callbackId + " is " + stage.name().toLowerCase(Locale.ROOT)
                                + ", so there was no call; only an approved one has a result.");
            }
            learn(new Arrival.OfCall(callbackId, result, true));
            return store.require(callbackId);
        });
    }

    public void learn(Arrival.OfCall call) {
        ledger.run(() -> store.find(call.callbackId())
                .flatMap(callback -> callbacks.conclude(callback, call.result(), call.closed()))
                .ifPresent(this::count));
    }

    private void count(Callback callback) {
        CallResult result = callback.progress().result();
        Outcome outcome = result == null
                ? Outcome.UNKNOWN
                : switch (result.kind()) {
                    case FIXED -> Outcome.SUCCESS;
                    case STILL_BROKEN -> Outcome.FAILURE;
                    case NOT_REACHED, UNKNOWN -> Outcome.UNKNOWN;
                };
        for (FixedComplaint complaint : callback.complaints()) {
            tickets.find(complaint.ticketId()).ifPresent(stored -> {
                Experience upgrade = new Experience(
                        "Upgraded to " + callback.release(),
                        outcome,
                        result == null ? null : result.note(),
                        Experience.Source.CALLBACK,
                        null,
                        result == null ? Instant.EPOCH : result.at(),
                        result == null ? null : result.by());
                experiences.remove(upgrade.id(stored.id()));
                if (outcome != Outcome.UNKNOWN) {
                    experiences.put(stored.id(), upgrade);
                }
                consequences.ofPersonsWord(stored, false);
            });
            tickets.find(complaint.fix()).ifPresent(fix -> notes.sourceChanged(fix.id(), false));
        }
    }
}
