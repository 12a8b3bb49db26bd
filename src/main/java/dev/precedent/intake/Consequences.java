package dev.precedent.intake;

import static java.util.stream.Collectors.toSet;

import dev.precedent.advice.NewFixes;
import dev.precedent.advice.NoteRequests;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackUpkeep;
import dev.precedent.event.Events;
import dev.precedent.experience.Experience;
import dev.precedent.model.Prompts;
import dev.precedent.search.IndexBacklog;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Passes a change in memory on to the notes, callbacks and kept prompts that drew on it. */
@Component
final class Consequences {
    private final Tickets tickets;
    private final NoteRequests notes;
    private final CallbackUpkeep callbacks;
    private final Prompts prompts;
    private final IndexBacklog backlog;
    private final Events events;
    private final NewFixes fixes;

    Consequences(
            Tickets tickets,
            NoteRequests notes,
            CallbackUpkeep callbacks,
            Prompts prompts,
            IndexBacklog backlog,
            Events events,
            NewFixes fixes) {
        this.fixes = fixes;
        this.tickets = tickets;
        this.notes = notes;
        this.callbacks = callbacks;
        this.prompts = prompts;
        this.backlog = backlog;
        this.events = events;
    }

    /** A mere comment changes nothing that others show, and must not set off edits in Jira. */
    void ofChange(StoredTicket stored, Ticket was, Derivation.Known before, Derivation.Known known) {
        Ticket now = stored.ticket();
        boolean handedOver = !Objects.equals(was.customer(), now.customer());
        boolean reworded = was.restricted() != now.restricted()
                || was.origin() != now.origin()
                || !was.summary().equals(now.summary());
        boolean retracted = reworded || handedOver || known.lostSomeOf(before);
        boolean restated = !was.key().equals(now.key()) || !was.description().equals(now.description());
        if (reworded || !bodies(now).containsAll(bodies(was))) {
            prompts.forget(stored.id());
        }
        if (now.restricted()) {
            notes.drop(stored.id());
        } else if (handedOver
                || known.lostSomeOf(before)
                || !known.forOwnNote().equals(before.forOwnNote())
                || !commands(was).equals(commands(now))) {
            notes.revise(stored.id());
        }
        if (retracted
                || restated
                || was.done() != now.done()
                || !was.fixVersion().equals(now.fixVersion())
                || !was.links().equals(now.links())
                || !known.experiences().equals(before.experiences())) {
            notes.sourceChanged(stored.id(), retracted);
        }
        if (!before.answers().containsAll(known.answers())) {
            fixes.check(stored.id());
        }
        if (!known.failures().equals(before.failures())) {
            ofCustomersChange(now);
        } else if (now.customer() != null && !known.facts().equals(before.facts())) {
            callbacks.customerChanged(now.customer().id());
        }
        known.experiences().stream()
                .filter(said -> said.source() == Experience.Source.COMMAND
                        && !before.experiences().contains(said))
                .forEach(said ->
                        events.announce("outcome.recorded", stored.key(), OutcomeRequest.of(stored.key(), said)));
        boolean reopened = was.closedAs(Resolution.FIXED) && !now.closedAs(Resolution.FIXED);
        if (retracted || restated || reopened) {
            Set<String> undone = reopened ? tickets.keys(now.key()) : Set.of();
            callbacks.concerning(stored, was).forEach(callback -> callbacks.revise(callback, undone));
        }
    }

    /** A ticket may be first seen when it is already solved. */
    void ofNewTicket(StoredTicket stored) {
        fixes.check(stored.id());
    }

    /** @param retracted whether words that a note may quote are gone */
    void ofPersonsWord(StoredTicket stored, boolean retracted) {
        backlog.add(stored.id());
        fixes.check(stored.id());
        notes.sourceChanged(stored.id(), retracted);
        ofCustomersChange(stored.ticket());
        if (!stored.ticket().done()) {
            notes.revise(stored.id());
        }
    }

    void ofRemoving(StoredTicket stored, Runnable remove) {
        List<Callback> affected = callbacks.concerning(stored, stored.ticket());
        notes.drop(stored.id());
        notes.sourceChanged(stored.id(), true);
        prompts.forget(stored.id());
        backlog.add(stored.id());
        remove.run();
        affected.forEach(callback -> callbacks.revise(callback, Set.of()));
    }

    private void ofCustomersChange(Ticket ticket) {
        Optional.ofNullable(ticket.customer()).ifPresent(customer -> ofCustomersChange(customer.id()));
    }

    void ofCustomersChange(String customerId) {
        notes.customerChanged(customerId);
        callbacks.customerChanged(customerId);
    }

    private static Set<String> bodies(Ticket ticket) {
        return ticket.thread().stream().map(Comment::body).collect(toSet());
    }

    private static List<String> commands(Ticket ticket) {
        return ticket.comments().stream()
                .filter(comment -> !comment.fromCustomer())
                .flatMap(comment -> Prose.commands(comment.body()).stream())
                .toList();
    }
}
