package dev.precedent.ticket;

import dev.precedent.common.Hashes;
import dev.precedent.ledger.Ledger;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Keeps what was erased from coming back with a sync or an old export. It holds only hashes. What a customer raises
 * after their erasure is new, and is taken.
 */
@Component
public final class Erased {
    private final Ledger ledger;

    Erased(Ledger ledger) {
        this.ledger = ledger;
    }

    public void addCustomer(String id, Instant at) {
        add("customer", id, at);
    }

    /** @param keys every key that it has had */
    public void addTicket(Ticket ticket, Set<String> keys, Instant at) {
        keys.forEach(key -> add("key", key, at));
        if (ticket.origin() == Ticket.Origin.JIRA && ticket.sourceId() != null) {
            add("source", ticket.sourceId(), at);
        }
    }

    public boolean hasCustomer(String id) {
        return at("customer", id).isPresent();
    }

    public boolean hasKey(String key) {
        return at("key", key).isPresent();
    }

    public boolean hasSource(String sourceId) {
        return at("source", sourceId).isPresent();
    }

    /** Whether what they said at that time has been erased since. */
    public boolean covers(@Nullable Party party, Instant said) {
        return party != null
                && at("customer", party.id())
                        .filter(erased -> !said.isAfter(erased))
                        .isPresent();
    }

    public boolean covers(Ticket ticket) {
        return hasAnySince(Instant.EPOCH)
                && (hasKey(ticket.key())
                        || covers(ticket.customer(), ticket.created())
                        || (ticket.origin() == Ticket.Origin.JIRA
                                && ticket.sourceId() != null
                                && hasSource(ticket.sourceId())));
    }

    /** The ticket without the comments of erased customers; empty if it is itself theirs. */
    public Optional<Ticket> without(Ticket ticket) {
        if (!hasAnySince(Instant.EPOCH)) {
            return Optional.of(ticket);
        }
        return covers(ticket)
                ? Optional.empty()
                : Optional.of(ticket.withText(
                        ticket.summary(),
                        ticket.description(),
                        ticket.comments().stream()
                                .filter(comment -> !covers(comment.author(), comment.created()))
                                .toList()));
    }

    public boolean hasAnySince(Instant time) {
        return !ledger.column(Long.class, "select at from erased where at >= ? limit 1", time.toEpochMilli())
                .isEmpty();
    }

    private void add(String kind, String name, Instant at) {
        ledger.update(
                "insert into erased values (?, ?) on conflict (hash) do update set at = excluded.at",
                Hashes.of(kind, name),
                at.toEpochMilli());
    }

    private Optional<Instant> at(String kind, String name) {
        return ledger.column(Long.class, "select at from erased where hash = ?", Hashes.of(kind, name)).stream()
                .findFirst()
                .map(Instant::ofEpochMilli);
    }
}
