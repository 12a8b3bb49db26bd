package dev.precedent.experience;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.amendment.Amendments;
import dev.precedent.amendment.History;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.StoredTicket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** The experiences in the ledger. A restricted ticket is never a source, even of what people recorded on it. */
@Component
public final class Experiences {
    private final Ledger ledger;
    private final Amendments amendments;

    public Experiences(Ledger ledger, Amendments amendments) {
        this.ledger = ledger;
        this.amendments = amendments;
    }

    /** Replaces what was read from the ticket's thread. What people recorded or corrected stays. */
    public void replace(StoredTicket stored, List<Experience> read) {
        ledger.run(() -> {
            List<Experience> before = select("t.id = :value", stored.id()).stream()
                    .map(StoredExperience::learned)
                    .filter(old -> !old.isKept())
                    .toList();
            Set<String> kept = amendments.carryOver(stored.ticket(), derived(stored, before), derived(stored, read));
            ledger.update(
                    "delete from experience where ticket_id = ? and source not in ('RECORDED', 'NOTED', 'CALLBACK')",
                    stored.id());
            List<Experience> learned = new ArrayList<>(read);
            before.stream()
                    .filter(old -> kept.contains(old.id(stored.id())) && old.source() != Experience.Source.REOPENING)
                    .forEach(learned::add);
            putAll(stored.id(), learned);
            if (!Reopening.of(stored.ticket()).isEmpty()) {
                putAll(stored.id(), Relapses.in(stored.ticket(), of(stored.id())));
            }
        });
    }

    /** Stores it, unless the same or a later word on this action is there; says whether it did. */
    public boolean put(long ticketId, Experience experience) {
        return put(ticketId, experience, Integer.MAX_VALUE);
    }

    public void remove(String id) {
        ledger.update("delete from experience where id = ?", id);
    }

    /** As corrected and without the retired ones, oldest first. */
    public List<Experience> of(long ticketId) {
        return live(ticketId).stream().map(StoredExperience::current).toList();
    }

    /** The same for each of several tickets that has any. */
    public Map<Long, List<Experience>> of(List<Long> ticketIds) {
        return select("t.id in (:value)", ticketIds).stream()
                .filter(stored -> !stored.standing().isRetired())
                .sorted(Comparator.comparing(stored -> stored.current().known()))
                .collect(groupingBy(
                        StoredExperience::ticketId,
                        Collectors.mapping(StoredExperience::current, Collectors.toList())));
    }

    /** For each of several tickets, those that were known before a time and are not retired, oldest first. */
    public Map<Long, List<StoredExperience>> live(Collection<Long> ticketIds, Instant before) {
        return ticketIds.isEmpty()
                ? Map.of()
                : select("t.id in (:value)", ticketIds).stream()
                        .filter(stored -> !stored.standing().isRetired()
                                && stored.learned().known().isBefore(before))
                        .sorted(Comparator.comparing(stored -> stored.current().known()))
                        .collect(groupingBy(StoredExperience::ticketId));
    }

    /** Those that are not retired, oldest first. */
    public List<StoredExperience> live(long ticketId) {
        return all(ticketId).stream()
                .filter(stored -> !stored.standing().isRetired())
                .toList();
    }

    /** Retired ones too, oldest first. */
    public List<StoredExperience> all(long ticketId) {
        return select("t.id = :value", ticketId).stream()
                .sorted(Comparator.comparing(stored -> stored.current().known()))
                .toList();
    }

    public Optional<StoredExperience> find(String id) {
        return select("e.id = :value", id).stream().findFirst();
    }

    /** The tickets of this customer on which something may have failed, newest first. */
    public List<Long> setbacksOf(Set<String> customerIds, int limit) {
        return ledger.sql("""
                        select id from ticket t where customer_id in (:ids) and exists (
                            select 1 from experience e where e.ticket_id = t.id
                            and (e.outcome = 'FAILURE' or exists (select 1 from amendment a where a.memory_id = e.id)))
                        order by created_at desc limit :limit""")
                .param("ids", customerIds)
                .param("limit", limit)
                .query((row, n) -> row.getLong(1))
                .list();
    }

    private void putAll(long ticketId, List<Experience> experiences) {
        IntStream.range(0, experiences.size()).forEach(position -> put(ticketId, experiences.get(position), position));
    }

    private boolean put(long ticketId, Experience experience, int position) {
        return ledger.update(
                        """
                        insert into experience (id, ticket_id, action, outcome, verification, source, comment_id, known_at, position, stated_by)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                        on conflict (id) do update set source = excluded.source, outcome = excluded.outcome, verification = excluded.verification,
                            comment_id = excluded.comment_id, known_at = excluded.known_at, stated_by = excluded.stated_by
                        where excluded.known_at > experience.known_at
                            or excluded.known_at = experience.known_at and excluded.outcome <> experience.outcome""",
                        experience.id(ticketId),
                        ticketId,
                        experience.action(),
                        experience.outcome().name(),
                        experience.verification(),
                        experience.source().name(),
                        experience.commentId(),
                        experience.known().toEpochMilli(),
                        position,
                        experience.by())
                > 0;
    }

    private List<StoredExperience> select(String condition, Object value) {
        List<StoredExperience> rows = ledger.sql(
                        "select e.* from experience e join ticket t on t.id = e.ticket_id where " + condition
                                + " and not t.restricted order by e.known_at, e.position, e.id")
                .param("value", value)
                .query((row, n) -> new StoredExperience(
                        row.getString("id"),
                        row.getLong("ticket_id"),
                        new Experience(
                                row.getString("action"),
                                Outcome.valueOf(row.getString("outcome")),
                                row.getString("verification"),
                                Experience.Source.valueOf(row.getString("source")),
                                row.getString("comment_id"),
                                Instant.ofEpochMilli(row.getLong("known_at")),
                                row.getString("stated_by")),
                        History.NONE))
                .list();
        Map<String, History> histories =
                amendments.of(rows.stream().map(StoredExperience::id).toList());
        return rows.stream()
                .map(row -> new StoredExperience(
                        row.id(), row.ticketId(), row.learned(), histories.getOrDefault(row.id(), History.NONE)))
                .toList();
    }

    private static List<Amendments.Derived> derived(StoredTicket stored, List<Experience> experiences) {
        return experiences.stream()
                .map(experience ->
                        new Amendments.Derived(experience.id(stored.id()), experience.commentId(), experience.kind()))
                .toList();
    }
}
