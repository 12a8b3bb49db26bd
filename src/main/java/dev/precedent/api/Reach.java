package dev.precedent.api;

import dev.precedent.access.Forbidden;
import dev.precedent.common.Excerpt;
import dev.precedent.common.NotFound;
import dev.precedent.conversation.Conversation;
import dev.precedent.conversation.ConversationStore;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.memory.Memories;
import dev.precedent.security.Callers;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Which customer a request is about. A bound caller reaches its own, and learns nothing of whether another exists. */
@Component
public final class Reach {
    private final Customers customers;
    private final Memories memories;
    private final Tickets tickets;
    private final Desk desk;
    private final ConversationStore conversations;

    Reach(Customers customers, Memories memories, Tickets tickets, Desk desk, ConversationStore conversations) {
        this.customers = customers;
        this.memories = memories;
        this.tickets = tickets;
        this.desk = desk;
        this.conversations = conversations;
    }

    /** The customer to whom the caller is bound. */
    Optional<Customer> own() {
        return Optional.ofNullable(Callers.current().customer()).map(customers::named);
    }

    /** One whom the ledger need not know yet; a bound caller may leave them unnamed. */
    public Optional<Customer> customer(@Nullable String named) {
        Optional<String> name = Optional.ofNullable(named).filter(given -> !given.isBlank());
        Optional<Customer> own = own();
        if (own.isEmpty()) {
            return name.map(customers::named);
        }
        if (name.filter(given -> !own.get().ids().contains(given)
                        && !given.equalsIgnoreCase(own.get().name()))
                .isPresent()) {
            throw new Forbidden("This token is bound to another customer.");
        }
        return own;
    }

    public Customer known(String named) {
        return customer(named)
                .filter(memories::knows)
                .orElseThrow(() -> new NotFound("There is no customer " + Excerpt.of(named, 100) + "."));
    }

    StoredTicket ticket(String key) {
        Optional<Customer> own = own();
        return tickets.find(key)
                .filter(stored -> own.isEmpty()
                        || desk.customer(stored.ticket())
                                .filter(party -> own.get().ids().contains(party.id()))
                                .isPresent())
                .orElseThrow(() -> new NotFound("There is no ticket " + key + "."));
    }

    Conversation conversation(long id) {
        Conversation conversation = conversations.require(id);
        if (own().filter(own -> !own.ids().contains(conversation.customer().id()))
                .isPresent()) {
            throw new NotFound("There is no conversation " + id + ".");
        }
        return conversation;
    }
}
