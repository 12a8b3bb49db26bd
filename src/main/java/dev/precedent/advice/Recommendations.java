package dev.precedent.advice;

import dev.precedent.brief.Brief;
import dev.precedent.brief.BriefLine;
import dev.precedent.brief.Briefs;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.recall.Neighbours;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchIndex.Filter;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.time.Clock;
import java.time.Instant;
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
    private final ReplyDrafter drafter;
    private final Clock clock;

    Recommendations(
            Recall recall,
            EvidenceFinder finder,
            Briefs briefs,
            Suggester suggester,
            Desk desk,
            Customers customers,
            ReplyDrafter drafter,
            Clock clock) {
        this.clock = clock;
        this.drafter = drafter;
        this.recall = recall;
        this.finder = finder;
        this.briefs = briefs;
        this.suggester = suggester;
        this.desk = desk;
        this.customers = customers;
    }

    /** @param asOf if given, only what was known strictly before it counts */
    public Recommendation from(
            SearchText problem, @Nullable Customer customer, @Nullable String version, @Nullable Instant asOf) {
        return from(problem, evidence(problem, customer, version, asOf), customer);
    }

    /** For a ticket that the ledger holds, from every other ticket; its own customer and version stand unless others are given. */
    public Recommendation on(StoredTicket stored, @Nullable Customer given, @Nullable String version) {
        Ticket ticket = stored.ticket();
        SearchText problem = SearchText.of(ticket);
        Customer customer =
                given != null ? given : desk.customer(ticket).map(customers::of).orElse(null);
        Neighbours near = recall.around(problem, ticket.created(), Filter.ALL, Filter.ALL, Set.of(stored.id()));
        return from(problem, finder.from(near, Asking.of(customer, version, stored)), customer);
    }

    /** The evidence alone, which asks no model. */
    public Evidence evidence(
            SearchText problem, @Nullable Customer customer, @Nullable String version, @Nullable Instant asOf) {
        Filter known = asOf == null ? Filter.ALL : Filter.before(asOf);
        Instant reported = asOf == null ? clock.instant() : asOf;
        return finder.from(
                recall.around(problem, reported, known, known, Set.of()),
                Asking.of(customer, version, problem, reported, known.before()));
    }

    private Recommendation from(SearchText problem, Evidence evidence, @Nullable Customer customer) {
        Brief brief = customer == null ? Brief.NONE : briefs.forAdvice(customer);
        return new Reasoning(
                        evidence,
                        suggester.suggest(problem, evidence, brief.of(BriefLine.Part.SET_UP), null),
                        drafter.from(evidence).orElse(null))
                .fromMemory(problem, brief.thatMatter(null));
    }

    /** For comparison: no past ticket, and nothing of the customer. */
    public Recommendation withoutMemory(SearchText problem) {
        return new Reasoning(Evidence.NONE, suggester.suggest(problem, Evidence.NONE, List.of(), null), null)
                .withoutMemory(problem);
    }
}
