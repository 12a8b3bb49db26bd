package dev.precedent.ticket;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.ledger.Ledger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tickets in the ledger. */
@Component
public final class Tickets {
    /** What ranking needs to know of a ticket, without its thread. */
    public record Heading(long id, String key, String summary, Instant created) {}

    /** A ticket as it was just stored, and as it was before. */
    public record Change(StoredTicket stored, @Nullable Ticket before) {}

    private final Ledger ledger;

    public Tickets(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Stores the ticket unless the ledger already holds the same or a later copy. */
    public Optional<Change> store(Ticket arrived) {
        return ledger.write(() -> {
            Optional<StoredTicket> held = held(arrived);
            Ticket ticket = Disclosure.retainable(
                    held.map(known -> arrived.after(known.ticket())).orElse(arrived));
            if (held.isPresent() && !ticket.supersedes(held.get().ticket())) {
                return Optional.empty();
            }
            long id = write(held.map(StoredTicket::id).orElse(null), ticket);
            return Optional.of(new Change(
                    new StoredTicket(id, ticket), held.map(StoredTicket::ticket).orElse(null)));
        });
    }

    /** The new ticket's id; empty if the ledger holds a copy of it, which then stays as it is. */
    public Optional<Long> storeIfNew(Ticket arrived) {
        return ledger.write(() -> held(arrived).isPresent()
                ? Optional.<Long>empty()
                : Optional.of(write(null, Disclosure.retainable(arrived))));
    }

    /** Whether storing this copy would change anything. */
    public boolean isNews(Ticket arrived) {
        return held(arrived)
                .map(held -> Disclosure.retainable(arrived.after(held.ticket())).supersedes(held.ticket()))
                .orElse(true);
    }

    /** By its key, or by one it had before a move. */
    public Optional<StoredTicket> find(String key) {
        return select("id = (select ticket_id from ticket_key where key = ?)", key).stream()
                .findFirst();
    }

    public StoredTicket require(String key) {
        return find(key).orElseThrow(() -> new NotFound("There is no ticket " + key + "."));
    }

    /** Newest first. */
    public List<Long> idsSince(Instant created) {
        return ledger.column(
                Long.class,
                "select id from ticket where created_at >= ? order by created_at desc, id desc",
                created.toEpochMilli());
    }

    public Optional<StoredTicket> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    /** Those that are there, by id. */
    public List<StoredTicket> find(List<Long> ids) {
        return ids.isEmpty()
                ? List.of()
                : ledger.sql("select id, body from ticket where id in (:ids) order by id")
                        .param("ids", ids)
                        .query(Tickets::stored)
                        .list();
    }

    /** Headings of those that may be recalled; the index can be a moment behind a deletion or a restriction. */
    public Map<Long, Heading> headings(Collection<Long> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        return ledger
                .sql("select id, key, summary, created_at from ticket where id in (:ids) and not restricted")
                .param("ids", ids)
                .query((row, n) -> new Heading(
                        row.getLong("id"),
                        row.getString("key"),
                        row.getString("summary"),
                        Instant.ofEpochMilli(row.getLong("created_at"))))
                .list()
                .stream()
                .collect(Collectors.toMap(Heading::id, heading -> heading));
    }

    /** Of those that are there and have no security level. */
    public Map<Long, Citation> citations(Collection<Long> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        return ledger
                .sql("select id, key, origin from ticket where id in (:ids) and not restricted")
                .param("ids", ids)
                .query((row, n) -> new Citation(
                        row.getLong(1),
                        row.getString(2),
                        Ticket.Origin.valueOf(row.getString(3)).isInJira()))
                .list()
                .stream()
                .collect(Collectors.toMap(Citation::id, citation -> citation));
    }

    /** A customer's latest tickets, newest first. */
    public List<StoredTicket> of(Set<String> customerIds, int limit) {
        return ledger.sql(
                        "select id, body from ticket where customer_id in (:ids) and not restricted order by created_at desc, id desc limit :limit")
                .param("ids", customerIds)
                .param("limit", limit)
                .query(Tickets::stored)
                .list();
    }

    /** Those closed as fixed in a version of this number, whichever product it is of. */
    public List<StoredTicket> fixedIn(Version version) {
        return select(
                "fixed and id in (select ticket_id from ticket_tag where kind = 'fix' and value = ?)",
                fixTag(version.id()));
    }

    /** Open tickets that the helpdesk gives this label. */
    public List<StoredTicket> openUnder(String label) {
        return select(
                "not done and id in (select ticket_id from ticket_tag where kind = 'theme' and value = ?)",
                Labels.of(label));
    }

    /** Every key of the ticket that has or had this one; just this one if the ledger does not know it. */
    public Set<String> keys(String key) {
        Set<String> keys = new HashSet<>(ledger.column(
                String.class,
                "select key from ticket_key where ticket_id = (select ticket_id from ticket_key where key = ?)",
                key));
        keys.add(key);
        return keys;
    }

    /** Links with this ticket at either end, whichever of the two reported them. */
    public List<Link> links(String key) {
        return ledger.sql("""
                        select distinct from_key, kind, to_key from ticket_link
                        where from_key in (:keys) or to_key in (:keys) order by from_key, to_key""")
                .param("keys", keys(key))
                .query((row, n) -> new Link(
                        row.getString("from_key"), Link.Kind.valueOf(row.getString("kind")), row.getString("to_key")))
                .list();
    }

    /** How many tickets of other people this person has been assigned. */
    long handledBy(String personId) {
        return ledger.count("select count(*) from ticket where handler_id = ?", personId);
    }

    public long count() {
        return ledger.count("select count(*) from ticket");
    }

    private Optional<StoredTicket> held(Ticket ticket) {
        String sourceId = ticket.sourceId();
        // Two sites can use the same id, but a move keeps the creation time (give or take an export's zone).
        return find(ticket.key())
                .or(() -> sourceId == null
                        ? Optional.empty()
                        : select("source_id = ?", sourceId).stream()
                                .filter(held -> Duration.between(held.ticket().created(), ticket.created())
                                                .abs()
                                                .toHours()
                                        < 24)
                                .findFirst());
    }

    /** @param held the row to replace, if there is one */
    private long write(@Nullable Long held, Ticket ticket) {
        Party customer = ticket.customer();
        Party assignee = ticket.people().assignee();
        String columns =
                "(key, source_id, origin, project, summary, customer_id, customer_name, handler_id, done, fixed, restricted, created_at, updated_at, body)";
        String values = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        JdbcClient.StatementSpec row = ledger.sql(
                        held == null
                                ? "insert into ticket " + columns + " values " + values + " returning id"
                                : "update ticket set " + columns + " = " + values + " where id = ? returning id")
                .params(Arrays.asList(
                        ticket.key(),
                        ticket.sourceId(),
                        ticket.origin().name(),
                        ticket.project(),
                        Excerpt.head(ticket.summary(), 500),
                        customer == null ? null : customer.id(),
                        customer == null ? null : Party.fold(customer.name()),
                        assignee == null || assignee.equals(ticket.people().reporter()) ? null : assignee.id(),
                        ticket.done(),
                        ticket.closedAs(Resolution.FIXED),
                        ticket.restricted(),
                        ticket.created().toEpochMilli(),
                        ticket.updated().toEpochMilli(),
                        Json.write(ticket)));
        long id = (held == null ? row : row.param(held)).query(Long.class).single();
        if (held != null) {
            ledger.update("delete from ticket_link where ticket_id = ?", id);
            ledger.update("delete from ticket_tag where ticket_id = ?", id);
        }
        ledger.update("insert into ticket_key values (?, ?) on conflict do nothing", ticket.key(), id);
        for (Link link : ticket.links()) {
            ledger.update(
                    "insert into ticket_link values (?, ?, ?, ?) on conflict do nothing",
                    id,
                    link.from(),
                    link.kind().name(),
                    link.to());
        }
        ticket.fixVersions().forEach(version -> tag(id, "fix", fixTag(version.name())));
        ticket.themes().forEach(theme -> tag(id, "theme", Labels.of(theme)));
        return id;
    }

    private static String fixTag(String version) {
        return Version.of(version.replaceFirst("^\\D*(?=\\d)", "")).id();
    }

    private void tag(long id, String kind, String value) {
        ledger.update("insert into ticket_tag values (?, ?, ?) on conflict do nothing", id, kind, value);
    }

    private List<StoredTicket> select(String condition, Object value) {
        return ledger.sql("select id, body from ticket where " + condition + " order by id")
                .param(value)
                .query(Tickets::stored)
                .list();
    }

    private static StoredTicket stored(ResultSet row, int number) throws SQLException {
        return new StoredTicket(row.getLong("id"), Json.read(row.getString("body"), Ticket.class));
    }
}
