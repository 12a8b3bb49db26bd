package dev.precedent.advice;

import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Watch;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** Decides which tickets get a note, and when a note is looked at again. */
@Component
public final class NoteRequests {
    private final Mailbox<NoteRequest> inbox;

    private final Watch watch;
    private final Desk desk;
    private final Clock clock;

    NoteRequests(Mailbox<NoteRequest> inbox, Watch watch, Desk desk, Clock clock) {
        this.inbox = inbox;

        this.watch = watch;
        this.desk = desk;
        this.clock = clock;
    }

    /** A new support ticket is advised when it arrives, and again if its problem is reworded. */
    public void arrived(Tickets.Change change) {
        Ticket ticket = change.stored().ticket();
        Ticket before = change.before();
        boolean reworded = before == null
                || before.origin() != ticket.origin()
                || !before.summary().equals(ticket.summary())
                || !before.description().equals(ticket.description());
        if (reworded && !ticket.done() && isAdvisable(ticket)) {
            request(change.stored().id());
        }
    }

    boolean isAdvisable(Ticket ticket) {
        return !ticket.restricted() && desk.isSupport(ticket) && watch.isNew(ticket.created());
    }

    private void request(long ticketId) {
        inbox.replace(Long.toString(ticketId), new NoteRequest(ticketId, clock.instant()));
    }
}
