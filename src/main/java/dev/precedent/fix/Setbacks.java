package dev.precedent.fix;

import dev.precedent.customer.Customer;
import dev.precedent.experience.Experiences;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What has failed for one customer. */
@Component
public final class Setbacks {
    private static final int TICKETS = 200;

    private final Experiences experiences;
    private final Tickets tickets;
    private final SameFix same;

    Setbacks(Experiences experiences, Tickets tickets, SameFix same) {
        this.experiences = experiences;
        this.tickets = tickets;
        this.same = same;
    }

    /** One entry for each ticket and action whose last word is a failure, newest ticket first. */
    public List<Fix> of(Customer customer) {
        List<Long> ids = experiences.setbacksOf(customer.ids(), TICKETS);
        Map<Long, Citation> citations = tickets.citations(ids);
        return ids.stream()
                .flatMap(id -> Stream.ofNullable(citations.get(id)))
                .flatMap(ticket -> on(ticket).stream())
                .toList();
    }

    public List<Fix> on(Citation ticket) {
        return tried(ticket).stream().filter(Fix::isToAvoid).toList();
    }

    /** Everything that was tried on the ticket, however it ended. */
    public List<Fix> tried(Citation ticket) {
        return new Tally(same)
                .add(ticket, experiences.live(ticket.id()), true, UnaryOperator.identity())
                .fixes();
    }
}
