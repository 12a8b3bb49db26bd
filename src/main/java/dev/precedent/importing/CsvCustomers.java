package dev.precedent.importing;

import dev.precedent.common.InvalidInput;
import dev.precedent.customer.Account;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Turns a row of a customer list into an account. */
final class CsvCustomers {
    private static final Pattern TOTAL =
            Pattern.compile("(?:grand|sub)?totals?|sum|summe|gesamt(?:summe|ergebnis)?|totalgeneral");

    private static final Pattern SCALE =
            Pattern.compile("(?i)[(\\[].*(?:\\b(?:[km]|[kmt]eur|[km]usd|thousands?|millions?|tsd|mio)\\b|000)");

    private final Amounts amounts;
    private final Map<String, Export.Customer> seen = new HashMap<>();

    CsvCustomers(Header header, ImportOptions options, CsvExport.Rescan rescan, Consumer<String> notices) {
        if (!header.has(Column.ACCOUNT_VALUE)) {
            notices.accept("no column was recognised for account-value; if there is one, name it with --map");
        }
        if (header.positions(Column.ACCOUNT_VALUE).stream()
                .map(header.names()::get)
                .anyMatch(name -> SCALE.matcher(name).find())) {
            notices.accept("the account value's header names a scale, but the values are taken as they are written");
        }
        this.amounts = new Amounts(
                options,
                () -> rescan.evidence(
                        row -> row.values(Column.ACCOUNT_VALUE).stream().flatMap(Amounts::clue)));
    }

    Export.Entry read(Row row) {
        if (row.cells().size() == 1) {
            throw new InvalidInput("the row has one cell, where the header has "
                    + row.header().names().size());
        }
        Optional<String> name = row.value(Column.CUSTOMER_NAME).or(() -> row.value(Column.ORGANIZATION));
        String id = row.value(Column.CUSTOMER_ID)
                .map(cell -> cell.replaceFirst("^(\\d+)[.,]0{1,2}$", "$1"))
                .or(() -> name)
                .orElseThrow(() -> new InvalidInput("the row has neither an id nor a name"));
        if (id.matches("\\d(?:[.,]\\d+)?E\\+\\d+")) {
            throw new InvalidInput("the id " + id + " was rounded by a spreadsheet; format that column as text");
        }
        if (TOTAL.matcher(Column.fold(id)).matches()
                && (name.isEmpty() || row.value(Column.CUSTOMER_ID).isEmpty())) {
            throw new InvalidInput(
                    "\"" + id + "\" looks like a row of totals; remove it, or give this customer an id and a name");
        }
        row.value(Column.CURRENCY).map(code -> code.toUpperCase(Locale.ROOT)).ifPresent(amounts::sameCurrency);
        if (row.value(Column.TIER).filter(tier -> tier.matches("\\d{2,3}")).isPresent()
                && row.value(Column.ACCOUNT_VALUE)
                        .filter(value -> value.matches("[^,]*\\d"))
                        .isPresent()) {
            throw new InvalidInput(
                    "the tier looks like the rest of the account value; a value with a comma must be in quotes");
        }
        Export.Customer customer = new Export.Customer(
                row.line(),
                InvalidInput.requireName(id, "the id"),
                new Account(
                        name.orElse(id),
                        row.value(Column.ACCOUNT_VALUE)
                                .map(Row::plain)
                                .map(amounts::parse)
                                .orElse(null),
                        row.value(Column.TIER).orElse(null),
                        row.value(Column.OPTED_OUT).map(CsvCustomers::isYes).orElse(null)));
        Export.Customer earlier = seen.putIfAbsent(
                row.value(Column.CUSTOMER_ID).isPresent() ? id : id.toLowerCase(Locale.ROOT), customer);
        if (earlier != null && !agree(earlier.account(), customer.account())) {
            throw new InvalidInput(
                    "this customer is on line " + earlier.line() + " too, with other values; that one counts");
        }
        return customer;
    }

    private static boolean agree(Account one, Account other) {
        return Objects.equals(one.accountValue(), other.accountValue())
                && Objects.equals(one.tier(), other.tier())
                && Objects.equals(one.optedOut(), other.optedOut());
    }

    private static boolean isYes(String cell) {
        if (!cell.matches(
                "(?iu)yes|y|true|x|1|ja|sí|si|oui|wahr|vrai|verdadero|no|n|false|0|nein|non|falsch|faux|falso")) {
            throw new InvalidInput("opted-out must be yes or no");
        }
        return !cell.matches("(?i)[nf0].*");
    }
}
