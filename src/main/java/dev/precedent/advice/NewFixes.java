package dev.precedent.advice;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.fix.SameFix;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.recall.Freshness;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.IndexEntry;
import dev.precedent.search.SearchIndex;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Takes an answer that has just been found to the open tickets with the same problem. */
@Component
public final class NewFixes {
    private static final int MOST_TICKETS = 1000;

    public record Found(long ticketId, Instant at) {}

    private final Mailbox<Found> inbox;
    private final Tickets tickets;
    private final Experiences experiences;
    private final Recall recall;
    private final Freshness freshness;
    private final NoteItems items;
    private final NoteRequests requests;
    private final SameFix same;
    private final Ledger ledger;
    private final Clock clock;

    NewFixes(
            Mailbox<Found> inbox,
            Tickets tickets,
            Experiences experiences,
            Recall recall,
            Freshness freshness,
            NoteItems items,
            NoteRequests requests,
            SameFix same,
            Ledger ledger,
            Clock clock) {
        this.inbox = inbox;
        this.tickets = tickets;
        this.experiences = experiences;
        this.recall = recall;
        this.freshness = freshness;
        this.items = items;
        this.requests = requests;
        this.same = same;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** After a change to the ticket that is no history. */
    public void check(long ticketId) {
        if (!fixesOn(ticketId).isEmpty()) {
            inbox.replace(Long.toString(ticketId), new Found(ticketId, clock.instant()));
        }
    }

    /** A step of routes/advise.yaml. A note that offers the fix already is left alone, or a burst would flood the desk. */
    public void spread(Found found) {
        freshness.await(found.at());
        List<String> fixes = fixesOn(found.ticketId());
        var open = SearchIndex.Filter.ALL.only(IndexEntry.Kind.OPEN);
        List<Long> alike = tickets.find(found.ticketId()).stream()
                .flatMap(source -> recall.similarTo(source, open, Set.of(), MOST_TICKETS).stream())
                .filter(match -> match.confidence() >= Match.SUPPORTING)
                .map(Match::ticketId)
                .toList();
        List<Long> lacking = tickets.find(alike).stream()
                .filter(stored -> requests.deservesNote(stored.ticket()))
                .map(StoredTicket::id)
                .filter(id -> !fixes.stream().allMatch(fix -> offers(id, fix)))
                .toList();
        ledger.run(() -> lacking.forEach(requests::request));
    }

    private boolean offers(long ticketId, String fix) {
        return items.of(ticketId).stream().anyMatch(item -> item.action() != null && same.test(item.action(), fix));
    }

    private List<String> fixesOn(long ticketId) {
        return experiences.of(ticketId).stream()
                .filter(known -> known.isAnswer() && known.source() != Experience.Source.CALLBACK)
                .map(Experience::action)
                .toList();
    }
}
