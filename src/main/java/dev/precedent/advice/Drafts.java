package dev.precedent.advice;

import dev.precedent.brief.Briefs;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchIndex;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Gathers what a ticket's note would say now. */
@Component
final class Drafts {
    private final Recall recall;
    private final EvidenceFinder finder;
    private final Desk desk;
    private final Customers customers;
    private final Briefs briefs;
    private final Commands commands;

    Drafts(Recall recall, EvidenceFinder finder, Desk desk, Customers customers, Briefs briefs, Commands commands) {
        this.recall = recall;
        this.finder = finder;
        this.desk = desk;
        this.customers = customers;
        this.briefs = briefs;
        this.commands = commands;
    }

    Draft of(StoredTicket stored) {
        var earlier = new SearchIndex.Filter(stored.ticket().created().plusMillis(1), false);
        List<Match> matches = recall.similarTo(stored, earlier, Set.of(), EvidenceFinder.TICKETS);
        Ticket ticket = stored.ticket();
        if (!Match.anyConfident(matches)) {
            return new Draft(stored, matches, new Asking(null, null, null), Evidence.NONE, List.of(), null, null);
        }
        Customer customer = desk.customer(ticket).map(customers::of).orElse(null);
        Asking asking = Asking.of(
                customer,
                Citation.of(stored),
                ticket.version(),
                ticket.thread().stream()
                        .filter(Comment::fromCustomer)
                        .map(Comment::body)
                        .toList());
        return new Draft(
                stored,
                matches,
                asking,
                finder.from(matches, asking),
                customer == null ? List.of() : briefs.forAdvice(customer).thatMatter(stored.id()),
                commands.in(stored).stream()
                        .reduce((earlierOne, later) -> later)
                        .orElse(null),
                null);
    }

    /** Whether memory still says what it did when the draft was made. */
    boolean stands(Draft draft) {
        return draft.isEmpty() || draft.evidence().equals(finder.from(draft.matches(), draft.asking()));
    }
}
