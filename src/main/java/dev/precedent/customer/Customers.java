package dev.precedent.customer;

import dev.precedent.common.InvalidInput;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Tickets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Works out who is meant by an id or a name. Two customers may share a name, and are never taken for one. */
@Component
public final class Customers {
    private final Ledger ledger;
    private final Tickets tickets;
    private final Accounts accounts;

    Customers(Ledger ledger, Tickets tickets, Accounts accounts) {
        this.ledger = ledger;
        this.tickets = tickets;
        this.accounts = accounts;
    }

    public Customer of(Party party) {
        Set<String> ids = new HashSet<>(Set.of(party.id()));
        // Of two accounts with one name, neither is known to be this customer.
        if (Set.of(party.id()).containsAll(called(party.name()))
                && listedAs(party.name()).size() <= 1) {
            Stream.concat(Stream.of(party.name()), listedAs(party.name()).stream())
                    .filter(other -> ledger.count("select count(*) from ticket where customer_id = ?", other) == 0)
                    .forEach(ids::add);
        }
        return new Customer(party, Set.copyOf(ids), accounts.find(party).orElse(null), true);
    }

    /** By the helpdesk's id, the account list's id, or a name that only one customer has. */
    public Customer named(String given) {
        String idOrName = InvalidInput.requireName(given, "customer");
        List<String> listed = listedAs(idOrName);
        Optional<Party> party =
                onTickets(idOrName).or(() -> listed.size() == 1 ? onTickets(listed.get(0)) : Optional.empty());
        if (party.isPresent()) {
            return of(party.get());
        }
        boolean isId = ledger.count("select count(*) from customer where id = ?", idOrName) > 0;
        if (!isId && listed.size() > 1) {
            throw ambiguous(idOrName, listed);
        }
        Party bare = new Party(isId || listed.isEmpty() ? idOrName : listed.get(0), idOrName);
        Optional<Account> account = accounts.find(bare);
        List<String> namesakes = called(account.map(Account::name).orElse(idOrName));
        if (namesakes.size() > 1 && !isId) {
            throw ambiguous(idOrName, namesakes);
        }
        return namesakes.stream()
                .filter(only -> namesakes.size() == 1)
                .flatMap(id -> onTickets(id).stream())
                .map(this::of)
                .filter(found -> !isId || found.ids().contains(idOrName))
                .findFirst()
                .orElseGet(() -> new Customer(bare, Set.of(bare.id()), account.orElse(null), account.isPresent()));
    }

    public boolean isName(String name) {
        return !called(name).isEmpty() || !listedAs(name).isEmpty();
    }

    /** The ids of other customers with this one's name. */
    public List<String> namesakes(Customer customer) {
        return Stream.concat(
                        called(customer.party().name()).stream(),
                        listedAs(customer.party().name()).stream())
                .filter(id -> !customer.ids().contains(id))
                .distinct()
                .toList();
    }

    private Optional<Party> onTickets(String id) {
        return tickets.of(Set.of(id), 1).stream()
                .flatMap(stored -> Stream.ofNullable(stored.ticket().customer()))
                .findFirst();
    }

    private List<String> called(String name) {
        return ledger.column(
                String.class,
                "select distinct customer_id from ticket where customer_name = ? order by 1 limit 10",
                Party.fold(name));
    }

    private List<String> listedAs(String name) {
        return ledger.column(
                String.class, "select id from customer where folded_name = ? order by 1 limit 10", Party.fold(name));
    }

    private static InvalidInput ambiguous(String name, List<String> ids) {
        return new InvalidInput(
                "several customers are called " + name + "; give one of their ids: " + String.join(", ", ids));
    }
}
