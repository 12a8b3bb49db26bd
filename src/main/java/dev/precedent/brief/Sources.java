package dev.precedent.brief;

import dev.precedent.customer.Customer;
import dev.precedent.memory.Memory;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Tickets;
import java.util.List;

/** What a line rests on when that is no memory. */
final class Sources {
    static final Memory.Source ACCOUNT_LIST =
            new Memory.Source(Memory.Source.Origin.PERSON, "account list", null, null);

    private static final int NAMED = 3;

    private Sources() {}

    static Memory.Source of(Citation ticket) {
        return Memory.Source.in(Memory.Source.Origin.RULES, ticket, null);
    }

    /** For a line that says there is nothing: the latest of the places where it was looked for. */
    static List<Memory.Source> searched(Tickets tickets, Customer customer) {
        List<Memory.Source> latest = tickets.of(customer.ids(), NAMED).stream()
                .map(Citation::of)
                .map(Sources::of)
                .toList();
        return latest.isEmpty() ? List.of(ACCOUNT_LIST) : latest;
    }
}
