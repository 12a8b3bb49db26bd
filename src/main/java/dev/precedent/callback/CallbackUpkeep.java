package dev.precedent.callback;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Excerpt;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps callbacks and their tasks true as tickets, customers and releases change, and as calls are made. */
@Component
public final class CallbackUpkeep {
    private final Tickets tickets;
    private final CallbackStore store;
    private final CallbackLog log;
    private final Eligibility eligibility;

    CallbackUpkeep(Tickets tickets, CallbackStore store, CallbackLog log, Eligibility eligibility) {
        this.tickets = tickets;
        this.store = store;
        this.log = log;
        this.eligibility = eligibility;
    }

    /** The callbacks in which the ticket is a complaint or a fix, or that may quote it for being the customer's. */
    public List<Callback> concerning(StoredTicket stored, Ticket was) {
        return Stream.concat(
                        store.concerning(stored.id()).stream(),
                        Stream.ofNullable(was.customer()).flatMap(customer -> store.of(customer.id()).stream()))
                .distinct()
                .toList();
    }

    /** @param undoneFixes the keys of an issue that is no longer closed as fixed */
    public void revise(Callback callback, Set<String> undoneFixes) {
        Callback revised = log.covering(
                callback,
                standing(callback, callback.complaints(), Set.of()),
                standing(callback, callback.guesses(), undoneFixes));
        List<FixedComplaint> holding = standing(callback, revised.complaints(), undoneFixes);
        String why = undoneFixes.isEmpty()
                ? "Their ticket was deleted, restricted or given to another customer."
                : "The fix was reopened.";
        if (isUndecided(callback)
                && holding.isEmpty()
                && (callback.stage() == Callback.Stage.OPEN || revised.guesses().isEmpty())) {
            log.withdraw(revised, why);
        } else if (callback.isTold() && holding.isEmpty() && !undoneFixes.isEmpty()) {
            log.save(revised.with(revised.progress()
                    .in(Callback.Stage.DONE, revised.progress().result(), why)));
        } else {
            log.save(isUndecided(callback) ? log.covering(revised, holding, revised.guesses()) : revised);
        }
    }

    /** After a change to the customer's account or memories, which their tasks show and their priority follows. */
    public void customerChanged(String customerId) {
        for (Callback callback : store.of(customerId)) {
            if (isUndecided(callback) && eligibility.hasOptedOut(callback.customer())) {
                log.withdraw(callback, "The customer has opted out of callbacks.");
            } else if (isUndecided(callback)) {
                log.save(log.covering(callback, callback.complaints(), callback.guesses()));
            }
        }
    }

    /** Deletes the customer's callbacks, has their tasks deleted, and returns them. */
    public List<Callback> erase(String customerId, Instant at) {
        List<Callback> theirs = store.of(customerId);
        theirs.forEach(callback -> log.erase(callback, at));
        return theirs;
    }

    /** Withdraws the release's open callbacks, and returns those whose customers were already told. */
    public List<Callback> withdraw(Release release) {
        String reason = requireNonNullElse(release.withdrawal(), "");
        String why = release.title() + " was withdrawn"
                + (reason.isBlank() ? "." : ": " + Excerpt.of(reason, 300).replaceFirst("(?<![.!?])$", "."));
        List<Callback> told = new ArrayList<>();
        for (Callback callback : store.of(release)) {
            if (isUndecided(callback)) {
                log.withdraw(callback, why);
            } else if (callback.isTold()) {
                told.add(log.save(callback.with(callback.progress()
                        .in(Callback.Stage.DONE, callback.progress().result(), why))));
            }
        }
        return told;
    }

    /**
     * Records what came of a call. The latest word stands, and silence never replaces a word.
     *
     * @param closed whether the task is finished; one who was not reached may be tried again
     * @return the callback, if that changed it
     */
    public Optional<Callback> conclude(Callback callback, @Nullable CallResult said, boolean closed) {
        CallResult known = callback.progress().result();
        boolean silence = isWord(known) && !isWord(said);
        boolean outdated =
                known != null && said != null && isWord(known) && said.at().isBefore(known.at());
        CallResult result = silence || outdated ? known : said;
        boolean reached = result != null
                && (result.kind() == CallResult.Kind.FIXED || result.kind() == CallResult.Kind.STILL_BROKEN);
        // Closing a withdrawn task is tidying up, unless the customer had been spoken to.
        boolean withdrawn = callback.progress().withdrawal() != null && !callback.isTold();
        if ((callback.stage() != Callback.Stage.OPEN && callback.stage() != Callback.Stage.DONE && !withdrawn)
                || (withdrawn && !reached)) {
            return Optional.empty();
        }
        boolean done = closed || reached || (silence && callback.stage() == Callback.Stage.DONE);
        Callback now = callback.with(callback.progress()
                .in(
                        done ? Callback.Stage.DONE : Callback.Stage.OPEN,
                        result,
                        callback.progress().withdrawal()));
        return Optional.of(now)
                .filter(changed -> !changed.equals(callback))
                .map(changed ->
                        done || changed.stage() != callback.stage() ? log.announce(changed) : log.save(changed));
    }

    private List<FixedComplaint> standing(Callback callback, List<FixedComplaint> complaints, Set<String> undoneFixes) {
        return complaints.stream()
                .filter(complaint -> !undoneFixes.contains(complaint.fix()))
                .flatMap(complaint -> tickets.find(complaint.ticketId()).stream()
                        .filter(stored -> !stored.ticket().restricted() && isFrom(stored.ticket(), callback.customer()))
                        .map(stored -> complaint.under(stored.key())))
                .toList();
    }

    private static boolean isWord(@Nullable CallResult result) {
        return result != null && result.kind() != CallResult.Kind.UNKNOWN;
    }

    private static boolean isUndecided(Callback callback) {
        return callback.stage() == Callback.Stage.OPEN || callback.stage() == Callback.Stage.PROPOSED;
    }

    /** An export knows an organization by its name, and the sync then gives it its id. */
    private static boolean isFrom(Ticket ticket, Party customer) {
        Party now = ticket.customer();
        return now != null && (now.id().equals(customer.id()) || now.name().equals(customer.id()));
    }
}
