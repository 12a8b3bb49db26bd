package dev.precedent.advice;

import dev.precedent.brief.Briefs;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.recall.Neighbours;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchText;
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
    private final Unhelpful unhelpful;

    Drafts(
            Recall recall,
            EvidenceFinder finder,
            Desk desk,
            Customers customers,
            Briefs briefs,
            Commands commands,
            Unhelpful unhelpful) {
        this.unhelpful = unhelpful;
        this.recall = recall;
        this.finder = finder;
        this.desk = desk;
        this.customers = customers;
        this.briefs = briefs;
        this.commands = commands;
    }

    /** Later tickets are not named as similar, but they lend their answers: in a burst, any may be solved first. */
    Draft of(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        Neighbours near = recall.around(
                SearchText.of(ticket),
                ticket.created(),
                SearchIndex.Filter.before(ticket.created().plusMillis(1)),
                SearchIndex.Filter.ALL,
                Set.of(stored.id()));
        Customer customer = desk.customer(ticket).map(customers::of).orElse(null);
        Asking asking = Asking.of(customer, null, stored);
        Evidence evidence = finder.from(near, asking);
        return new Draft(
                stored,
                near,
                asking,
                evidence,
                customer == null || !evidence.confident()
                        ? List.of()
                        : briefs.forAdvice(customer).thatMatter(stored.id()),
                unhelpful.wasSaid(stored.id()),
                commands.in(stored).stream().reduce((earlier, later) -> later).orElse(null),
                null);
    }

    /** Whether memory still says what it did when the draft was made. */
    boolean stands(Draft draft) {
        return draft.isEmpty() || draft.evidence().equals(finder.from(draft.near(), draft.asking()));
    }
}
