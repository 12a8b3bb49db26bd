package dev.precedent.advice;

import dev.precedent.brief.Brief;
import dev.precedent.brief.BriefLine;
import dev.precedent.brief.Briefs;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers "what should I do about this?" on request. Recall comes first, and the model sees only what it found. */
@Component
public final class Recommendations {
    private final Recall recall;
    private final EvidenceFinder finder;
    private final Briefs briefs;
    private final Suggester suggester;
    private final Desk desk;
    private final Customers customers;

    Recommendations(
            Recall recall, EvidenceFinder finder, Briefs briefs, Suggester suggester, Desk desk, Customers customers) {
        this.recall = recall;
        this.finder = finder;
        this.briefs = briefs;
        this.suggester = suggester;
        this.desk = desk;
        this.customers = customers;
    }

    public Recommendation from(SearchText problem, @Nullable Customer customer, @Nullable String version) {
        return from(
                problem,
                recall.similarTo(problem, null, EvidenceFinder.TICKETS),
                Asking.of(customer, null, version, List.of(problem.title(), problem.body())));
    }

    /** For a ticket that the ledger holds, from every other ticket; its own customer and version stand unless others are given. */
    public Recommendation on(StoredTicket stored, @Nullable Customer customer, @Nullable String version) {
        Ticket ticket = stored.ticket();
        return from(
                SearchText.of(ticket),
                recall.similarTo(stored, SearchIndex.Filter.ALL, Set.of(), EvidenceFinder.TICKETS),
                Asking.of(
                        customer != null
                                ? customer
                                : desk.customer(ticket).map(customers::of).orElse(null),
                        Citation.of(stored),
                        version == null ? ticket.version() : version,
                        ticket.thread().stream()
                                .filter(Comment::fromCustomer)
                                .map(Comment::body)
                                .toList()));
    }

    private Recommendation from(SearchText problem, List<Match> matches, Asking asking) {
        Customer customer = asking.customer();
        Evidence evidence = finder.from(matches, asking);
        Brief brief = customer == null ? Brief.NONE : briefs.forAdvice(customer);
        return new Reasoning(evidence, suggester.suggest(problem, evidence, brief.of(BriefLine.Part.SET_UP), null))
                .fromMemory(
                        problem,
                        brief.thatMatter(null),
                        matches.stream().mapToDouble(Match::confidence).max().orElse(0));
    }

    /** The evidence alone, which asks no model. */
    public Evidence evidence(SearchText problem, Customer customer) {
        return finder.from(
                recall.similarTo(problem, null, EvidenceFinder.TICKETS),
                Asking.of(customer, null, null, List.of(problem.title(), problem.body())));
    }

    /** For comparison: no past ticket, and nothing of the customer. */
    public Recommendation withoutMemory(SearchText problem) {
        return new Reasoning(Evidence.NONE, suggester.suggest(problem, Evidence.NONE, List.of(), null))
                .withoutMemory(problem);
    }
}
