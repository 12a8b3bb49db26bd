package dev.precedent.memory;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.amendment.Amendments;
import dev.precedent.amendment.History;
import dev.precedent.common.Json;
import dev.precedent.customer.Customer;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The memories that have rows of their own in the ledger: turns, facts, policy decisions, promises and stated frustration. */
@Component
public final class Memories {
    private final Ledger ledger;
    private final Amendments amendments;

    Memories(Ledger ledger, Amendments amendments) {
        this.ledger = ledger;
        this.amendments = amendments;
    }

    /** Replaces what was read from the ticket. What people retained or corrected stays. */
    public void replace(StoredTicket stored, List<Memory> read) {
        ledger.run(() -> {
            List<Memory> before = readFrom(stored.id());
            if (before.equals(read)) {
                return;
            }
            Set<String> kept = amendments.carryOver(stored.ticket(), derived(before), derived(read));
            Party customer = stored.ticket().customer();
            ledger.update("delete from memory where ticket_id = ? and not retained", stored.id());
            List<Memory> all = Stream.concat(
                            read.stream(),
                            before.stream()
                                    .filter(old -> kept.contains(old.id())
                                            && customer != null
                                            && customer.id().equals(old.customer())))
                    .toList();
            IntStream.range(0, all.size()).forEach(position -> put(all.get(position), false, position));
        });
    }

    /** What was read from the ticket, before any amendment. */
    public List<Memory> readFrom(long ticketId) {
        return ledger
                .column(
                        String.class,
                        "select body from memory where ticket_id = ? and not retained order by position",
                        ticketId)
                .stream()
                .map(body -> Json.read(body, Memory.class))
                .toList();
    }

    /** Retaining the same thing twice stores it once. */
    public void retain(Memory memory) {
        ledger.run(() -> put(memory, true, (int) ledger.count(
                "select count(*) from memory where stated_at = ? and customer_id = ?",
                memory.at().toEpochMilli(),
                requireNonNullElse(memory.customer(), ""))));
    }

    /** A release has one memory, which holds for the whole desk. */
    public void retainRelease(String releaseId, String title, String sentence, Instant at) {
        Memory memory = new Memory(
                Memory.id(Memory.Type.RELEASE.name(), releaseId),
                Memory.Type.RELEASE,
                null,
                sentence,
                at,
                new Memory.Source(Memory.Source.Origin.RULES, "release " + title, null, null),
                true,
                Details.fact(null, null));
        ledger.run(() -> {
            ledger.update("delete from memory where id = ?", memory.id());
            put(memory, true, 0);
        });
    }

    /** Newest first, retired ones too. Without a customer, those that hold for the whole desk. */
    List<Remembered> of(@Nullable Customer customer, Memory.Type type, int limit) {
        return remembered(ledger.sql(
                        "select m.body from memory m left join ticket t on t.id = m.ticket_id where "
                                + (customer == null ? "m.customer_id is null" : "m.customer_id in (:ids)")
                                + " and m.type = :type and (t.id is null or not t.restricted) order by m.stated_at desc, m.ticket_id desc, m.position desc limit :limit")
                .params(Map.of(
                        "ids", customer == null ? Set.of() : customer.ids(), "type", type.name(), "limit", limit))
                .query((row, n) -> Json.read(row.getString(1), Memory.class))
                .list());
    }

    Optional<Remembered> find(String id) {
        return remembered(ledger
                        .column(
                                String.class,
                                "select m.body from memory m left join ticket t on t.id = m.ticket_id where m.id = ? and (t.id is null or not t.restricted)",
                                id)
                        .stream()
                        .map(body -> Json.read(body, Memory.class))
                        .toList())
                .stream()
                .findFirst();
    }

    public boolean knows(Customer customer) {
        return customer.known() || ledger.count("select count(*) from memory where customer_id = ?", customer.id()) > 0;
    }

    List<Remembered> remembered(List<Memory> learned) {
        Map<String, History> histories =
                amendments.of(learned.stream().map(Memory::id).toList());
        return learned.stream()
                .map(memory -> Remembered.of(memory, histories.getOrDefault(memory.id(), History.NONE)))
                .toList();
    }

    private void put(Memory memory, boolean retained, int position) {
        ledger.update(
                "insert into memory values (?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing",
                memory.id(),
                memory.type().name(),
                memory.customer(),
                memory.ticketId(),
                retained,
                memory.at().toEpochMilli(),
                position,
                Json.write(memory));
    }

    private static List<Amendments.Derived> derived(List<Memory> memories) {
        return memories.stream()
                .map(memory -> new Amendments.Derived(
                        memory.id(),
                        memory.source().commentId(),
                        memory.type() + " " + memory.details().topic()))
                .toList();
    }
}
