package dev.precedent.customer;

import dev.precedent.ticket.Party;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that names one customer.
 *
 * @param ids the helpdesk's id, and any other under which something may have been retained for them
 * @param known whether a ticket or the account list names them
 */
public record Customer(
        Party party, Set<String> ids, @Nullable Account account, boolean known) {
    public String id() {
        return party.id();
    }

    public String name() {
        return account == null ? party.name() : account.name();
    }
}
