package dev.precedent.callback;

import dev.precedent.callback.Callback.Stage;
import dev.precedent.customer.Frustration;
import dev.precedent.event.Events;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.Releases;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Keeps callbacks and their tasks true when a ticket is edited, moved, hidden or deleted, or a fix is reopened. */
@Component
public final class CallbackUpkeep {
    private final Tickets tickets;
    private final Releases releases;
    private final CallbackStore store;
    private final TaskWording wording;
    private final Mailbox<CallbackTask> outbox;
    private final Events events;
    private final Mode mode;

    CallbackUpkeep(
            Tickets tickets,
            Releases releases,
            CallbackStore store,
            TaskWording wording,
            Mailbox<CallbackTask> outbox,
            Events events,
            Mode mode) {
        this.tickets = tickets;
        this.releases = releases;
        this.store = store;
        this.wording = wording;
        this.outbox = outbox;
        this.events = events;
        this.mode = mode;
    }

    /** The callbacks in which the ticket is a complaint or a fix. */
    public List<Callback> concerning(StoredTicket stored) {
        return store.concerning(stored.id());
    }

    /** @param undoneFixes the keys of an issue that is no longer closed as fixed */
    public void revise(Callback callback, Set<String> undoneFixes) {
        List<FixedComplaint> complaints = new ArrayList<>();
        List<Ticket> theirs = new ArrayList<>();
        for (FixedComplaint complaint : callback.complaints()) {
            tickets.find(complaint.ticketId())
                    .map(StoredTicket::ticket)
                    .filter(ticket -> !ticket.restricted()
                            && isFrom(ticket, callback.customer())
                            && !undoneFixes.contains(complaint.fix()))
                    .ifPresent(ticket -> {
                        complaints.add(complaint.under(ticket.key()));
                        theirs.add(ticket);
                    });
        }
        boolean withdrawn =
                complaints.isEmpty() && (callback.stage() == Stage.OPEN || callback.stage() == Stage.PROPOSED);
        Instant releasedAt = releases.find(callback.releaseId()).orElseThrow().releasedAt();
        Callback revised = callback.covering(complaints, Frustration.of(theirs, releasedAt))
                .in(withdrawn ? Stage.WITHDRAWN : callback.stage(), callback.sent());
        store.put(revised);
        if (callback.sent() || (mode == Mode.SHADOW && revised.stage() == Stage.OPEN)) {
            outbox.replace(callback.id(), wording.task(revised));
        } else {
            outbox.withdraw(callback.id());
        }
        if (withdrawn) {
            events.announce("callback.withdrawn", callback.id(), CallbackView.of(revised));
        }
    }

    /** An export knows an organization by its name, and the sync then gives it its id. */
    private static boolean isFrom(Ticket ticket, Party customer) {
        Party now = ticket.customer();
        return now != null && (now.id().equals(customer.id()) || now.name().equals(customer.id()));
    }
}
