package dev.precedent.ticket;

import dev.precedent.text.Prose;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A closed ticket was opened again.
 *
 * @param closed when it had been closed; just before the reopening, where the source does not say
 * @param wasFixed whether it had been closed as fixed
 */
public record Reopening(Instant closed, Instant at, boolean wasFixed) {
    /** A reply and the reopening that it sets off are stamped this close together. */
    public static final Duration SAME_MOMENT = Duration.ofMinutes(5);

    private static final Pattern ANNOUNCED = Pattern.compile(
            "(?im)^(?:(?:i am|i.m|we are|we.re) )?re-?open(?:ing|ed)\\b(?!.{0,40}\\b(?:to (?:update|edit|add|set|change|correct|remove|close|mark|link|assign)|label|fix ?version|the (?:app|file|window|browser|project|tab))\\b)"
                    + "(?=[.,:!]|$| (?:this|it|as|since|because|due|the (?:ticket|issue|bug)|ticket|issue|bug)\\b)");

    public static Reopening at(Instant time) {
        return new Reopening(time.minusMillis(1), time, false);
    }

    /** Oldest first. Where the source tells of none, a comment such as "Reopening." does. */
    public static List<Reopening> of(Ticket ticket) {
        if (!ticket.reopenings().isEmpty()) {
            return ticket.reopenings();
        }
        return ticket.comments().stream()
                .filter(comment -> comment.body().toLowerCase(Locale.ROOT).contains("open")
                        && ANNOUNCED.matcher(Prose.of(comment.body())).find())
                .map(comment -> at(comment.created()))
                .toList();
    }

    /** Most sources give only a ticket's present state, so the ledger keeps what it has seen happen. */
    static List<Reopening> seen(Ticket held, Ticket arrived) {
        List<Reopening> seen = new ArrayList<>(held.reopenings());
        Ticket.Closure closure = held.closure();
        if (closure != null && !arrived.done() && arrived.updated().isAfter(held.updated())) {
            seen.add(new Reopening(closure.at(), arrived.updated(), held.closedAs(Resolution.FIXED)));
        }
        return arrived.reopenings().size() > seen.size() ? arrived.reopenings() : List.copyOf(seen);
    }
}
