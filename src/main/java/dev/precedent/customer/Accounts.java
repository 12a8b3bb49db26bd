package dev.precedent.customer;

import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Party;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The accounts in the ledger. */
@Component
public final class Accounts {
    /** @param stated false when the customer has no value of their own; the median stands in, or 1 if there is none */
    public record Value(double amount, boolean stated) {}

    private final Ledger ledger;

    public Accounts(Ledger ledger) {
        this.ledger = ledger;
    }

    public void put(String id, Account account) {
        ledger.update(
                """
insert into customer (id, name, folded_name, account_value, tier, opted_out) values (?, ?, ?, ?, ?, ?)
on conflict (id) do update set name = excluded.name, folded_name = excluded.folded_name, account_value = excluded.account_value,
    tier = excluded.tier, opted_out = case when ? then excluded.opted_out else customer.opted_out end""",
                id,
                account.name(),
                Party.fold(account.name()),
                account.accountValue(),
                account.tier(),
                Boolean.TRUE.equals(account.optedOut()),
                account.optedOut() != null);
    }

    /** For a list that may have only some columns: what it does not say stays as it was. */
    public void merge(String id, Account stated) {
        Optional<Account> known = ledger.count("select count(*) from customer where id = ?", id) > 0
                ? find(new Party(id, id))
                : Optional.empty();
        put(
                id,
                known.map(held -> new Account(
                                stated.name().equals(id) ? held.name() : stated.name(),
                                stated.accountValue() == null ? held.accountValue() : stated.accountValue(),
                                stated.tier() == null ? held.tier() : stated.tier(),
                                stated.optedOut()))
                        .orElse(stated));
    }

    /** By id, or else by name: a CRM seldom knows the helpdesk's ids. One that is a namesake's own is not theirs. */
    public Optional<Account> find(Party customer) {
        return ledger.sql("""
                        select name, account_value, tier, opted_out from customer where id = :id or (id = :name or folded_name = :folded)
                  and (:id = :name or not exists (select 1 from ticket where customer_id = customer.id and customer_id <> :name))
                        order by case when id = :id then 0 else 1 end, id limit 1""")
                .params(Map.of("id", customer.id(), "name", customer.name(), "folded", Party.fold(customer.name())))
                .query((row, n) -> new Account(
                        row.getString("name"),
                        row.getObject("account_value") == null ? null : row.getDouble("account_value"),
                        row.getString("tier"),
                        row.getBoolean("opted_out")))
                .optional();
    }

    /** An unknown value takes the median, so that a gap in the list does not send a customer to the bottom. */
    public Value value(Party customer) {
        return find(customer)
                .map(Account::accountValue)
                .map(amount -> new Value(amount, true))
                .orElseGet(() -> new Value(median(), false));
    }

    private double median() {
        List<Double> values = ledger.column(
                Double.class, "select account_value from customer where account_value is not null order by 1");
        return values.isEmpty() ? 1 : (values.get((values.size() - 1) / 2) + values.get(values.size() / 2)) / 2;
    }
}
