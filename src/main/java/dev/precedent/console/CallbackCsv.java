package dev.precedent.console;

import static java.util.stream.Collectors.joining;

import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackView;
import dev.precedent.common.Plural;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** The queue for a spreadsheet. */
final class CallbackCsv {
    /** A spreadsheet would run such a cell as a formula, even after spaces, or in its full-width form. */
    private static final Pattern FORMULA =
            Pattern.compile("[\\s\\p{Z}\\p{C}]*[=+\\-@\\uff1d\\uff0b\\uff0d\\uff20]|[\\t\\r\\n]");

    /** Where the list separator is a semicolon, what follows one starts a cell. */
    private static final Pattern AFTER_SEPARATOR = Pattern.compile("(?<=[;\\t\\n])(?=[ \"]*[=+\\-@])");

    private CallbackCsv() {}

    static String of(List<Callback> callbacks, Tickets tickets) {
        Stream<List<String>> rows = callbacks.stream().map(callback -> {
            CallbackView view = CallbackView.of(callback);
            return Stream.of(
                            view.customerName(),
                            view.customer(),
                            view.release(),
                            Show.id(view.state()),
                            Plural.amount(view.priority()).replace(",", ""),
                            view.reasons(),
                            String.join(" ", view.tickets()),
                            view.tickets().stream()
                                    .flatMap(key -> tickets.find(key).stream())
                                    .map(stored -> stored.ticket().summary())
                                    .findFirst()
                                    .orElse(""),
                            view.task(),
                            view.owner(),
                            view.due(),
                            view.result() == null ? null : Show.id(view.result().kind()),
                            view.id())
                    .map(cell -> text(Objects.toString(cell, "")))
                    .toList();
        });
        List<String> header = List.of(
                "Customer",
                "Customer id",
                "Release",
                "State",
                "Priority",
                "Reasons",
                "Tickets",
                "Complaint",
                "Task",
                "Owner",
                "Due",
                "Result",
                "Callback id");
        // The mark makes Excel read it as UTF-8.
        return Stream.concat(Stream.of(header), rows)
                .map(row -> CSVFormat.RFC4180.format(row.toArray()) + "\r\n")
                .collect(joining("", "\ufeff", ""));
    }

    static String text(String cell) {
        return (FORMULA.matcher(cell).lookingAt() ? "'" : "")
                + AFTER_SEPARATOR.matcher(cell).replaceAll("'");
    }
}
