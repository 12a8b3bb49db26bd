package dev.precedent.ticket;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which tickets are support requests, and which of their reporters are customers. */
public final class Desk {
    // One ticket may be handed to a customer by mistake, or to ask them something.
    private static final int TICKETS_HANDLED_BY_STAFF = 2;

    private final Set<String> support;
    private final Set<String> engineering;
    private final Set<String> staff;
    private final Tickets tickets;

    /** With no support projects named, every project that is not engineering is one. */
    public Desk(List<String> support, List<String> engineering, List<String> staff, Tickets tickets) {
        this.support = Set.copyOf(support);
        this.engineering = Set.copyOf(engineering);
        this.staff = Set.copyOf(staff);
        this.tickets = tickets;
    }

    public boolean isSupport(Ticket ticket) {
        return !engineering.contains(ticket.project())
                && (support.isEmpty() || !ticket.inJira() || support.contains(ticket.project()));
    }

    /** The customer behind a support request; staff are not customers, and what an agent pasted is no request. */
    public Optional<Party> customer(Ticket ticket) {
        return Optional.ofNullable(ticket.customer())
                .filter(party -> isSupport(ticket)
                        && ticket.isRecallable()
                        && !ticket.isPasted()
                        && (ticket.people().organization() != null || !isStaff(party)));
    }

    private boolean isStaff(Party person) {
        return staff.contains(person.id())
                || staff.contains(person.name())
                || tickets.handledBy(person.id()) >= TICKETS_HANDLED_BY_STAFF;
    }
}
