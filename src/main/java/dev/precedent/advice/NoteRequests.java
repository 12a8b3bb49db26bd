package dev.precedent.advice;

import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Watch;
import dev.precedent.model.ModelAnswers;
import dev.precedent.model.ModelJob;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Decides which tickets get a note, and when a note is looked at again. */
@Component
public final class NoteRequests {
    private final Mailbox<NoteRequest> inbox;
    private final Mailbox<Note> outbox;
    private final NoteStore notes;
    private final Watch watch;
    private final Desk desk;
    private final Clock clock;
    private final NoteItems items;
    private final ModelAnswers answers;

    NoteRequests(
            Mailbox<NoteRequest> inbox,
            Mailbox<Note> outbox,
            NoteStore notes,
            Watch watch,
            Desk desk,
            Clock clock,
            NoteItems items,
            ModelAnswers answers) {
        this.inbox = inbox;
        this.outbox = outbox;
        this.notes = notes;
        this.watch = watch;
        this.desk = desk;
        this.clock = clock;
        this.items = items;
        this.answers = answers;
    }

    /** A new support ticket is advised when it arrives, and again if its problem is reworded. */
    public void arrived(Tickets.Change change) {
        Ticket ticket = change.stored().ticket();
        Ticket before = change.before();
        boolean reworded = before == null
                || before.origin() != ticket.origin()
                || !before.key().equals(ticket.key())
                || !before.summary().equals(ticket.summary())
                || !before.description().equals(ticket.description())
                || !Objects.equals(before.version(), ticket.version());
        long id = change.stored().id();
        boolean moved = before != null && !before.project().equals(ticket.project());
        if (moved && !desk.isSupport(ticket)) {
            drop(id);
        } else if ((reworded && deservesNote(ticket)) || (moved && notes.of(id).isPresent())) {
            request(id);
        }
    }

    /** @param retracted whether words that a note may quote are gone; only that is worth editing a closed ticket for */
    public void sourceChanged(long sourceId, boolean retracted) {
        notes.citing(sourceId, retracted).forEach(this::request);
    }

    public void articleChanged(String articleId) {
        notes.offering(articleId).forEach(this::request);
    }

    /** Looks again at the ticket's note, if it has one. */
    public void revise(long ticketId) {
        notes.basis(ticketId).ifPresent(any -> request(ticketId));
    }

    /** Looks again at the notes on the customer's open tickets. */
    public void customerChanged(String customerId) {
        notes.openFor(customerId).forEach(this::request);
    }

    /** Takes back the note of a ticket that the hub no longer looks after, since nothing would keep it true. */
    public void drop(long ticketId) {
        notes.of(ticketId).ifPresent(note -> {
            notes.remove(ticketId);
            items.withdraw(ticketId);
            answers.remove(ModelJob.Kind.SUGGEST, ticketId);
            outbox.replace(Long.toString(ticketId), new Note(note.ticket(), List.of(), true));
        });
    }

    void secondLook(long ticketId) {
        inbox.add(
                Long.toString(ticketId),
                new NoteRequest(ticketId, notes.keyOf(ticketId).stream().toList(), clock.instant(), true));
    }

    /** Whether the ticket may be given a note that it does not have yet. */
    boolean deservesNote(Ticket ticket) {
        return ticket.isRecallable() && !ticket.done() && desk.isSupport(ticket) && watch.isNew(ticket.created());
    }

    void request(long ticketId) {
        inbox.replace(
                Long.toString(ticketId),
                new NoteRequest(ticketId, notes.keyOf(ticketId).stream().toList(), clock.instant(), false));
    }
}
