package dev.precedent.advice;

import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.memory.FactReader;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;

/** Makes a ticket's words fit to show beside another customer's. */
@Component
final class CrossCustomer {
    private final Accounts accounts;

    CrossCustomer(Accounts accounts) {
        this.accounts = accounts;
    }

    UnaryOperator<String> of(Ticket ticket) {
        List<String> alsoKnownAs =
                Optional.ofNullable(ticket.customer()).flatMap(accounts::find).map(Account::name).stream()
                        .toList();
        return text -> FactReader.withoutPersonalFacts(Disclosure.acrossCustomers(ticket, alsoKnownAs, text));
    }
}
