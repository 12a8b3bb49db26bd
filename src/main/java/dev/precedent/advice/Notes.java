package dev.precedent.advice;

import dev.precedent.common.Hashes;
import dev.precedent.event.Events;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.recall.Freshness;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The steps of routes/advise.yaml: gather evidence, and store the note. */
@Component
public final class Notes {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private record Written(String ticket, String text, List<String> sources) {}

    private record Regression(String ticket, @Nullable String version, String fix) {}

    private final Tickets tickets;
    private final Freshness freshness;
    private final Drafts drafts;
    private final NoteSuggestions suggestions;
    private final NoteRequests requests;
    private final NoteStore store;
    private final NoteItems items;
    private final Mailbox<Note> outbox;
    private final Events events;
    private final Ledger ledger;

    Notes(
            Tickets tickets,
            Freshness freshness,
            Drafts drafts,
            NoteSuggestions suggestions,
            NoteRequests requests,
            NoteStore store,
            NoteItems items,
            Mailbox<Note> outbox,
            Events events,
            Ledger ledger) {
        this.tickets = tickets;
        this.freshness = freshness;
        this.drafts = drafts;
        this.suggestions = suggestions;
        this.requests = requests;
        this.store = store;
        this.items = items;
        this.outbox = outbox;
        this.events = events;
        this.ledger = ledger;
    }

    /** A draft if there is something to write, or a note to take back. */
    public @Nullable Draft draft(NoteRequest request) {
        long id = request.ticketId();
        suggestions.await(id);
        if (request.secondLook()) {
            freshness.await(request.asked());
        }
        boolean caughtUp = request.secondLook() || freshness.await(request.asked(), PATIENCE);
        Draft draft = tickets.find(id)
                .filter(stored -> requests.deservesNote(stored.ticket())
                        || store.basis(id).isPresent())
                .map(drafts::of)
                .map(suggestions::added)
                .filter(found -> !found.isEmpty() || store.basis(id).isPresent())
                .orElse(null);
        if (draft == null
                && tickets.find(id)
                        .filter(stored -> requests.deservesNote(stored.ticket()))
                        .isPresent()) {
            store.withheld(id);
        }
        if (!caughtUp) {
            requests.secondLook(id);
        }
        return draft;
    }

    /** The note that a ticket would get now, whether or not it is new; it has no lines if nothing fits. */
    public Note preview(StoredTicket stored) {
        Draft draft = drafts.of(stored);
        return note(
                !draft.isWorthSuggesting()
                        ? draft
                        : draft.with(suggestions.ask(draft).value()),
                items.numbering(stored.id()));
    }

    /** Stores the note and puts it in the outbox, in one transaction, unless it would read as it does. */
    public void publish(Draft draft) {
        StoredTicket stored = draft.ticket();
        List<Citation> sources = draft.sources();
        NoteItems.Numbering numbers = items.numbering(stored.id());
        Note note = note(draft, numbers);
        String basis = Hashes.of(
                Boolean.toString(stored.ticket().inJira()), stored.ticket().project(), note.text());
        ledger.run(() -> {
            List<Long> named = Stream.concat(
                            Stream.of(stored.id()), sources.stream().map(Citation::id))
                    .toList();
            if (tickets.citations(named).size() < named.size() || !drafts.stands(draft)) {
                throw new NotYet("a ticket changed while the note was being worded", Duration.ZERO);
            }
            boolean unchanged = store.basis(stored.id()).filter(basis::equals).isPresent();
            VersionAdvice version = draft.evidence().version();
            if (version != null
                    && version.kind() == VersionAdvice.Kind.POSSIBLE_REGRESSION
                    && store.of(stored.id())
                            .filter(earlier -> earlier.lines().contains(version.line()))
                            .isEmpty()) {
                events.announce(
                        "regression.suspected",
                        stored.key(),
                        new Regression(
                                stored.key(),
                                draft.asking().version(),
                                version.fix().key()));
            }
            items.put(stored.id(), numbers.items(draft.evidence()));
            if (note.lines().isEmpty()) {
                store.remove(stored.id());
            } else {
                store.put(stored.id(), basis, note, sources, draft.evidence());
            }
            if (unchanged) {
                return;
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
                            sources.stream().map(Citation::key).toList()));
        });
    }

    private Note note(Draft draft, NoteItems.Numbering numbers) {
        return new Note(
                draft.ticket().key(),
                NoteLayout.of(draft, numbers),
                !requests.deservesNote(draft.ticket().ticket()));
    }
}
