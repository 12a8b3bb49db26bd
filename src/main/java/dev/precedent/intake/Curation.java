package dev.precedent.intake;

import dev.precedent.amendment.Amendment;
import dev.precedent.amendment.Amendments;
import dev.precedent.amendment.Correction;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.customer.Customer;
import dev.precedent.customer.Customers;
import dev.precedent.ledger.Ledger;
import dev.precedent.memory.Memories;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.MemoryRequest;
import dev.precedent.memory.Remembered;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes what people say to memory: something to retain, or an amendment. It is stored, and passed on, in one transaction. */
@Component
public final class Curation {
    private final Memories memories;
    private final MemoryRecall recall;
    private final Amendments amendments;
    private final Customers customers;
    private final Tickets tickets;
    private final Derivation derivation;
    private final Consequences consequences;
    private final Ledger ledger;
    private final Clock clock;
    private final Accounts accounts;
    private final Erased erased;

    Curation(
            Memories memories,
            MemoryRecall recall,
            Amendments amendments,
            Customers customers,
            Tickets tickets,
            Derivation derivation,
            Consequences consequences,
            Ledger ledger,
            Clock clock,
            Accounts accounts,
            Erased erased) {
        this.memories = memories;
        this.recall = recall;
        this.amendments = amendments;
        this.customers = customers;
        this.tickets = tickets;
        this.derivation = derivation;
        this.consequences = consequences;
        this.ledger = ledger;
        this.clock = clock;
        this.accounts = accounts;
        this.erased = erased;
    }

    public Remembered retain(MemoryRequest request, String by) {
        return ledger.write(() -> {
            Customer customer = request.customer() == null ? null : customers.named(request.customer());
            Optional<StoredTicket> source =
                    Optional.ofNullable(request.source()).flatMap(tickets::find);
            if (source.filter(stored -> stored.ticket().restricted()).isPresent()) {
                throw new InvalidInput(request.source() + " has a security level, so it cannot be a source");
            }
            Memory memory = request.toMemory(customer, source.map(Citation::of).orElse(null), by, clock.instant());
            if (customer != null && erased.covers(new Party(customer.id(), customer.name()), memory.at())) {
                throw new InvalidInput("this customer was erased after that time, so the memory is not stored");
            }
            memories.retain(memory);
            passOn(memory, false);
            return find(memory.id());
        });
    }

    public Remembered amend(String id, Amendment amendment) {
        Correction correction = amendment.correction();
        return ledger.write(() -> {
            Memory memory = find(id).memory();
            if (correction != null) {
                check(correction, memory.type());
            }
            amendments.add(id, memory.ticketId(), amendment);
            passOn(memory, amendment.kind() != Amendment.Kind.ANNOTATE);
            return find(id);
        });
    }

    public void setAccount(String id, Account account) {
        ledger.run(() -> {
            Account before = accounts.find(new Party(id, account.name())).orElse(null);
            accounts.put(id, account);
            Customer customer = customers.named(id);
            if (!Objects.equals(before, customer.account())) {
                consequences.ofCustomersChange(customer.id());
            }
        });
    }

    public Remembered find(String id) {
        return recall.find(id).orElseThrow(() -> new NotFound("There is no memory " + Excerpt.of(id, 40) + "."));
    }

    private void passOn(Memory memory, boolean retracted) {
        Optional.ofNullable(memory.ticketId()).flatMap(tickets::find).ifPresent(stored -> {
            // What a reopening counts against follows the experience.
            derivation.derive(stored);
            consequences.ofPersonsWord(stored, retracted);
        });
        if (memory.customer() != null && memory.type() != Memory.Type.TURN) {
            consequences.ofCustomersChange(memory.customer());
        }
    }

    private static void check(Correction correction, Memory.Type type) {
        if (correction.equals(Correction.NONE)) {
            throw new InvalidInput("a correction needs text, outcome, verification, approver, due, kept or level");
        }
        only(Memory.Type.EXPERIENCE, type, "outcome", correction.outcome());
        only(Memory.Type.EXPERIENCE, type, "verification", correction.verification());
        only(Memory.Type.POLICY, type, "approver", correction.approver());
        only(Memory.Type.PROMISE, type, "due", correction.due());
        only(Memory.Type.PROMISE, type, "kept", correction.kept());
        only(Memory.Type.FRUSTRATION, type, "level", correction.level());
        if (correction.level() != null) {
            MemoryRequest.requireLevel(correction.level());
        }
    }

    private static void only(Memory.Type owner, Memory.Type type, String field, @Nullable Object value) {
        if (value != null && type != owner) {
            throw new InvalidInput("%s belongs to a memory of type %s, and this one is of type %s"
                    .formatted(
                            field,
                            owner.name().toLowerCase(Locale.ROOT),
                            type.name().toLowerCase(Locale.ROOT)));
        }
    }
}
