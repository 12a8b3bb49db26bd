package dev.precedent.theme;

import static java.util.stream.Collectors.toMap;

import dev.precedent.ledger.Ledger;
import java.util.Map;
import org.springframework.stereotype.Component;

/** What each theme adds up to. */
@Component
public final class RollUps {
    /**
     * @param sentiment the mean over its tickets, from -1 (angry) to 1 (pleased)
     * @param accountValue the sum over its customers, each counted once
     * @param unvalued its customers who have no account value, and so add nothing
     * @param openValue the account value of those of its customers who have an open ticket under it
     */
    public record RollUp(
            long mentions,
            long open,
            double sentiment,
            long customers,
            double accountValue,
            long unvalued,
            double openValue) {
        public static final RollUp NONE = new RollUp(0, 0, 0, 0, 0, 0, 0);
    }

    private final Ledger ledger;

    RollUps(Ledger ledger) {
        this.ledger = ledger;
    }

    /** By the theme's id. */
    public Map<Long, RollUp> all() {
        return ledger
                .sql("""
                        with by_customer as (
                            select m.theme_id, c.customer_id, max(t.customer_name) as name, count(*) as mentions,
                                sum(case when t.done then 0 else 1 end) as open, sum(c.sentiment) as sentiment
                            from theme_ticket m join complaint c on c.ticket_id = m.ticket_id join ticket t on t.id = m.ticket_id
                            group by m.theme_id, c.customer_id
                        ), valued as (
                            select b.*, case when b.customer_id is not null then coalesce(
                                (select a.account_value from customer a where a.id = b.customer_id),
                                (select max(a.account_value) from customer a where a.folded_name = b.name )) end as amount
                            from by_customer b
                        )
                        select theme_id, sum(mentions), sum(open), sum(sentiment) / sum(mentions), count(customer_id),
                            coalesce(sum(amount), 0), count(customer_id) - count(amount),
                               coalesce(sum(case when open > 0 then amount end), 0)
                        from valued group by theme_id""")
                .query((row, n) -> Map.entry(
                        row.getLong(1),
                        new RollUp(
                                row.getLong(2),
                                row.getLong(3),
                                Math.round(100 * row.getDouble(4)) / 100.0,
                                row.getLong(5),
                                row.getDouble(6),
                                row.getLong(7),
                                row.getDouble(8))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
