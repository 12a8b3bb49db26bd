package dev.precedent.callback;

import dev.precedent.customer.Accounts;
import dev.precedent.customer.Frustration;
import dev.precedent.event.Events;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Release;
import dev.precedent.release.Releases;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Stores each change to a callback, with its event, and has its task written or corrected. */
@Component
final class CallbackLog {
    private final CallbackStore store;
    private final Mailbox<TaskRequest> tasks;
    private final Mailbox<CallbackTask> outbox;
    private final Tickets tickets;
    private final Releases releases;
    private final Accounts accounts;
    private final Duty duty;
    private final Events events;
    private final Mode mode;
    private final Clock clock;
    private final Mailbox<TaskRemoval> removals;

    CallbackLog(
            CallbackStore store,
            Mailbox<TaskRequest> tasks,
            Mailbox<CallbackTask> outbox,
            Tickets tickets,
            Releases releases,
            Accounts accounts,
            Duty duty,
            Events events,
            Mode mode,
            Clock clock,
            Mailbox<TaskRemoval> removals) {
        this.store = store;
        this.tasks = tasks;
        this.outbox = outbox;
        this.tickets = tickets;
        this.releases = releases;
        this.accounts = accounts;
        this.duty = duty;
        this.events = events;
        this.mode = mode;
        this.clock = clock;
        this.removals = removals;
    }

    /** The callback about these tickets, with the priority that they give it. */
    Callback covering(Callback callback, List<FixedComplaint> complaints, List<FixedComplaint> guesses) {
        Instant until = releases.find(callback.releaseId())
                .map(Release::releasedAt)
                .filter(clock.instant()::isAfter)
                .orElse(clock.instant());
        return callback.covering(
                complaints,
                guesses,
                new Callback.Priority(
                        Frustration.of(tickets(complaints.isEmpty() ? guesses : complaints), until),
                        accounts.value(callback.customer())));
    }

    Callback open(Callback callback) {
        return announce(callback.with(
                callback.progress().opened(mode == Mode.LIVE, duty.owner(tickets(callback.complaints())), duty.due())));
    }

    Callback withdraw(Callback callback, String why) {
        // At once: its task may be waiting to be written.
        outbox.withdraw(callback.id());
        return announce(callback.with(callback.progress()
                .in(Callback.Stage.WITHDRAWN, callback.progress().result(), why)));
    }

    void erase(Callback callback, Instant at) {
        store.delete(callback.id());
        tasks.withdraw(callback.id());
        outbox.withdraw(callback.id());
        if (callback.progress().sent()) {
            removals.add(
                    callback.id(),
                    new TaskRemoval(callback.id(), callback.progress().task(), at));
        }
    }

    /** For a callback that has moved to another stage. */
    Callback announce(Callback callback) {
        save(callback);
        String happened = callback.stage() == Callback.Stage.OPEN
                ? "opened"
                : callback.stage().name().toLowerCase(Locale.ROOT);
        events.announce("callback." + happened, callback.id(), CallbackView.of(callback));
        return callback;
    }

    Callback save(Callback callback) {
        store.put(callback);
        tasks.replace(callback.id(), new TaskRequest(callback.id()));
        return callback;
    }

    private List<Ticket> tickets(List<FixedComplaint> complaints) {
        return complaints.stream()
                .flatMap(complaint -> tickets.find(complaint.ticketId()).stream())
                .map(StoredTicket::ticket)
                .toList();
    }
}
