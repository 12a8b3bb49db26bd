package dev.precedent.customer;

import dev.precedent.common.Excerpt;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Party;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The list of customers: those on support tickets, and those in the account list. */
@Component
public final class Directory {
    private static final String ALL = """
            with seen as (
              select t.customer_id as id, max(t.customer_name) as folded, count(*) as tickets,
                     sum(case when t.done then 0 else 1 end) as open, max(t.created_at) as latest
              from complaint c join ticket t on t.id = c.ticket_id where c.customer_id is not null group by t.customer_id
            ), everyone as (
              select * from seen union all
              select id, folded_name, 0, 0, null from customer where id not in (select id from seen) and folded_name not in (select folded from seen)
            )
            select %s from everyone e where folded like :words escape '!' or lower(id) like :words escape '!'
              or exists (select 1 from customer a where a.id = e.id and a.folded_name like :words escape '!')""";

    /** @param latest when their last ticket came */
    public record Entry(
            Customer customer,
            long tickets,
            long open,
            @Nullable Instant latest) {}

    private record Row(
            String id, long tickets, long open, @Nullable Instant latest) {}

    private final Ledger ledger;
    private final Customers customers;

    Directory(Ledger ledger, Customers customers) {
        this.ledger = ledger;
        this.customers = customers;
    }

    public long count(String words) {
        return ledger.sql(ALL.formatted("count(*)"))
                .param("words", pattern(words))
                .query(Long.class)
                .single();
    }

    /** Those whose name or id holds the words, the most recently heard from first. */
    public List<Entry> find(String words, int skip, int limit) {
        return ledger
                .sql(ALL.formatted("id, tickets, open, latest")
                        + " order by latest desc nulls last, id limit :limit offset :skip")
                .params(Map.of("words", pattern(words), "limit", limit, "skip", skip))
                .query((row, n) -> new Row(
                        row.getString(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getObject(4) == null ? null : Instant.ofEpochMilli(row.getLong(4))))
                .list()
                .stream()
                .map(row -> new Entry(customers.named(row.id()), row.tickets(), row.open(), row.latest()))
                .toList();
    }

    private static String pattern(String words) {
        return "%" + Party.fold(Excerpt.head(words, 255)).replaceAll("[!%_]", "!$0") + "%";
    }
}
