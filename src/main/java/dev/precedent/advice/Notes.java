package dev.precedent.advice;

import dev.precedent.common.Hashes;
import dev.precedent.event.Events;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.recall.Freshness;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchText;
import dev.precedent.text.Line;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The steps of routes/advise.yaml: gather evidence, have it worded, store the note. */
@Component
public final class Notes {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** A note in the making. */
    public record Draft(StoredTicket ticket, List<Match> matches, Evidence evidence, Optional<String> suggestion) {
        /** Changes when the note would. */
        String basis() {
            return Hashes.of(
                    Boolean.toString(ticket.ticket().inJira()),
                    ticket.ticket().project(),
                    Line.plain(Wording.evidence(evidence)));
        }
    }

    private record Written(String ticket, String text, List<String> sources) {}

    private final Tickets tickets;
    private final Freshness freshness;
    private final Recall recall;
    private final EvidenceFinder finder;
    private final Suggester suggester;
    private final NoteRequests requests;
    private final NoteStore store;
    private final Mailbox<Note> outbox;
    private final Events events;
    private final Ledger ledger;

    Notes(
            Tickets tickets,
            Freshness freshness,
            Recall recall,
            EvidenceFinder finder,
            Suggester suggester,
            NoteRequests requests,
            NoteStore store,
            Mailbox<Note> outbox,
            Events events,
            Ledger ledger) {
        this.tickets = tickets;
        this.freshness = freshness;
        this.recall = recall;
        this.finder = finder;
        this.suggester = suggester;
        this.requests = requests;
        this.store = store;
        this.outbox = outbox;
        this.events = events;
        this.ledger = ledger;
    }

    /** A draft if there is something to write; none when nothing fits, or the note would stay as it is. */
    public @Nullable Draft draft(NoteRequest request) {
        if (request.secondLook()) {
            freshness.await(request.asked());
        } else if (!freshness.await(request.asked(), PATIENCE)) {
            requests.secondLook(request.ticketId());
        }
        return tickets.find(request.ticketId())
                .filter(stored -> requests.deservesNote(stored.ticket())
                        || store.basis(stored.id()).isPresent())
                .map(this::draftFor)
                .filter(draft -> store.basis(request.ticketId())
                        .map(basis -> !basis.equals(draft.basis()))
                        .orElse(!draft.evidence().precedents().isEmpty()))
                .orElse(null);
    }

    /** The note that a ticket would get now, whether or not it is new; it has no lines if nothing fits. */
    public Note preview(StoredTicket stored) {
        return note(addSuggestion(draftFor(stored)));
    }

    public Draft addSuggestion(Draft draft) {
        Ticket ticket = draft.ticket().ticket();
        return new Draft(
                draft.ticket(),
                draft.matches(),
                draft.evidence(),
                suggester.suggest(new SearchText(ticket.summary(), ticket.description()), draft.evidence()));
    }

    /** Stores the note and puts it in the outbox, in one transaction. */
    public void publish(Draft draft) {
        StoredTicket stored = draft.ticket();
        List<Evidence.Source> sources = draft.evidence().sources();
        Note note = note(draft);
        ledger.run(() -> {
            if (!draft.evidence().equals(finder.from(draft.matches()))
                    || tickets.headings(List.of(stored.id())).isEmpty()) {
                throw new NotYet("a ticket changed while the note was being worded", Duration.ZERO);
            }
            if (note.lines().isEmpty()) {
                store.remove(stored.id());
            } else {
                store.put(stored.id(), draft.basis(), note, sources);
            }
            if (stored.ticket().inJira()) {
                outbox.replace(Long.toString(stored.id()), note);
            }
            events.announce(
                    note.lines().isEmpty() ? "note.withdrawn" : "note.written",
                    stored.key(),
                    new Written(
                            stored.key(),
                            note.text(),
                            sources.stream().map(Evidence.Source::key).toList()));
        });
    }

    private Draft draftFor(StoredTicket stored) {
        var earlier = new SearchIndex.Filter(stored.ticket().created().plusMillis(1), false);
        List<Match> matches = recall.similarTo(stored, earlier, Set.of(), EvidenceFinder.TICKETS);
        return new Draft(stored, matches, finder.from(matches), Optional.empty());
    }

    private Note note(Draft draft) {
        List<Line> lines = new ArrayList<>(Wording.advice(draft.evidence(), draft.suggestion()));
        if (!lines.isEmpty()) {
            lines.add(0, Line.start().strong(Note.MARK).text(": from past tickets that read like this one."));
        }
        return new Note(
                draft.ticket().key(),
                List.copyOf(lines),
                !requests.deservesNote(draft.ticket().ticket()));
    }
}
