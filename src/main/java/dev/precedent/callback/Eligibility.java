package dev.precedent.callback;

import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.Topic;
import dev.precedent.mode.Mode;
import dev.precedent.release.FixedComplaint;
import dev.precedent.ticket.Party;
import java.util.List;
import org.springframework.stereotype.Component;

/** Decides who may be called about what. */
@Component
final class Eligibility {
    private final CallbackStore store;
    private final Customers customers;
    private final MemoryRecall memories;
    private final Mode mode;

    Eligibility(CallbackStore store, Customers customers, MemoryRecall memories, Mode mode) {
        this.store = store;
        this.customers = customers;
        this.memories = memories;
        this.mode = mode;
    }

    /** By the account list, or by their own words. */
    boolean hasOptedOut(Party party) {
        Customer customer = customers.of(party);
        return (customer.account() != null
                        && Boolean.TRUE.equals(customer.account().optedOut()))
                || memories.current(customer, Memory.Type.FACT).stream()
                        .anyMatch(fact -> Topic.OPT_OUT
                                .id()
                                .equals(fact.memory().details().topic()));
    }

    /** Those of a customer's complaints that no person has rejected, and that no other release's callback has in hand. */
    List<FixedComplaint> fresh(Party customer, String releaseId, List<FixedComplaint> complaints) {
        List<Callback> others = store.of(customer.id()).stream()
                .filter(other -> !other.releaseId().equals(releaseId))
                .toList();
        return complaints.stream()
                .filter(complaint ->
                        !store.isRejected(complaint) && others.stream().noneMatch(other -> covers(other, complaint)))
                // The same fix again, for somebody whom it failed, may be a second try or only a backport.
                .map(complaint -> others.stream()
                                        .anyMatch(other -> didNotHold(other)
                                                && other.complaints().stream()
                                                        .anyMatch(told ->
                                                                told.fix().equals(complaint.fix())))
                                && complaint.certain()
                        ? complaint.doubted()
                        : complaint)
                .toList();
    }

    private boolean covers(Callback other, FixedComplaint complaint) {
        if (other.stage() == Callback.Stage.PROPOSED) {
            return !complaint.certain()
                    && other.guesses().stream()
                            .anyMatch(guess -> guess.ticketId() == complaint.ticketId()
                                    && guess.fix().equals(complaint.fix()));
        }
        // What was only recorded in shadow mode told nobody, and must not keep a live call from being made.
        boolean inHand = other.progress().withdrawal() == null
                && (other.isTold()
                        || (other.stage() == Callback.Stage.OPEN
                                && (other.progress().sent() || mode == Mode.SHADOW)));
        // A backport may have a key of its own, so one ticket is not called about twice either. A theme can be fixed
        // anew.
        return inHand
                && !didNotHold(other)
                && other.complaints().stream()
                        .anyMatch(told -> told.ticketId() == complaint.ticketId()
                                || (told.fix().equals(complaint.fix()) && told.basis() != FixedComplaint.Basis.THEME));
    }

    private static boolean didNotHold(Callback callback) {
        CallResult result = callback.progress().result();
        return result != null
                && result.kind() == CallResult.Kind.STILL_BROKEN
                && callback.progress().withdrawal() == null;
    }
}
