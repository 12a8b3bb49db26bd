package dev.precedent.erasure;

import static java.util.stream.Collectors.toSet;

import dev.precedent.advice.Quotations;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackUpkeep;
import dev.precedent.common.NotFound;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.event.Events;
import dev.precedent.intake.TicketMemory;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Erases a customer in one transaction. Jira, the index and the files follow through the mailboxes. */
@Component
public final class Eraser {
    private record Announced(String receipt, Set<String> tickets) {}

    private final Ledger ledger;
    private final Customers customers;
    private final Tickets tickets;
    private final Erased erased;
    private final TicketMemory memory;
    private final Quotations quotations;
    private final CallbackUpkeep callbacks;
    private final Records records;
    private final Payloads payloads;
    private final Mailbox<Sweep> sweeps;
    private final Events events;
    private final Mode mode;
    private final Clock clock;

    Eraser(
            Ledger ledger,
            Customers customers,
            Tickets tickets,
            Erased erased,
            TicketMemory memory,
            Quotations quotations,
            CallbackUpkeep callbacks,
            Records records,
            Payloads payloads,
            Mailbox<Sweep> sweeps,
            Events events,
            Mode mode,
            Clock clock) {
        this.ledger = ledger;
        this.customers = customers;
        this.tickets = tickets;
        this.erased = erased;
        this.memory = memory;
        this.quotations = quotations;
        this.callbacks = callbacks;
        this.records = records;
        this.payloads = payloads;
        this.sweeps = sweeps;
        this.events = events;
        this.mode = mode;
        this.clock = clock;
    }

    /** Repeating it is harmless, and gives a receipt for whatever has come since. */
    public Receipt erase(String idOrName) {
        return ledger.write(() -> {
            Customer customer = customers.named(idOrName);
            boolean known = customer.known() || erased.hasCustomer(customer.id());
            Receipt receipt = erase(customer, clock.instant());
            if (!known && receipt.isEmpty()) {
                throw new NotFound("There is no customer " + idOrName + ", so nothing was erased.");
            }
            sweeps.replace("all", new Sweep(clock.instant()));
            return receipt;
        });
    }

    private Receipt erase(Customer customer, Instant now) {
        Set<String> ids = customer.ids();
        List<Long> own = records.tickets(ids);
        List<Long> commented = records.ticketsNaming(ids).stream()
                .filter(id -> tickets.find(id).stream()
                        .flatMap(stored -> stored.ticket().comments().stream())
                        .anyMatch(comment -> isBy(comment, ids)))
                .filter(id -> !own.contains(id))
                .toList();
        List<Callback> called =
                ids.stream().flatMap(id -> callbacks.erase(id, now).stream()).toList();
        Traces traces =
                new Traces(ids, keys(own), called.stream().map(Callback::id).collect(toSet()));
        long experiences = records.experiences(own);
        int memories = records.deleteMemories(ids);
        records.deleteProposedThemes(own);

        List<Long> borrowers = quotations.takeBackActions(own);
        Set<Long> changed =
                Stream.of(own, commented, borrowers).flatMap(List::stream).collect(toSet());
        Set<String> quoted = keys(changed);
        int prompts = records.deletePrompts(changed);
        int notes = quotations.blankNotes(changed, own);

        ids.forEach(id -> erased.addCustomer(id, now));
        own.forEach(id -> tickets.find(id).ifPresent(stored -> {
            erased.addTicket(stored.ticket(), tickets.keys(stored.key()), now);
            memory.erase(stored);
        }));
        int comments = Stream.concat(commented.stream(), borrowers.stream())
                .distinct()
                .mapToInt(memory::readWithoutErased)
                .sum();
        int conversations = records.deleteConversations(ids);
        records.deleteAccess(ids);
        records.deleteAccounts(ids);

        int tasks = (int)
                called.stream().filter(callback -> callback.progress().sent()).count();
        Receipt receipt = new Receipt(
                UUID.randomUUID().toString(),
                now,
                own.size(),
                comments,
                experiences,
                memories,
                conversations,
                called.size(),
                prompts,
                notes,
                tasks,
                payloads.erase(traces, quoted, now),
                customers.namesakes(customer),
                remaining());
        events.announce(
                "customer.erased", receipt.id(), new Announced(receipt.id(), new TreeSet<>(traces.ticketKeys())));
        return receipt;
    }

    private List<String> remaining() {
        List<String> remaining = new ArrayList<>(List.of(
                "Their tickets in the helpdesk, earlier backups, and events and prompts that were already sent.",
                "What others wrote or pasted about them on tickets that are not theirs."));
        if (mode == Mode.SHADOW) {
            remaining.add("Notes and tasks from any time in live mode, since shadow mode changes nothing in Jira.");
        }
        return remaining;
    }

    private Set<String> keys(Collection<Long> ticketIds) {
        return ticketIds.stream().flatMap(id -> records.keys(id).stream()).collect(toSet());
    }

    private static boolean isBy(Comment comment, Set<String> ids) {
        return comment.author() != null && ids.contains(comment.author().id());
    }
}
