package dev.precedent.callback;

import dev.precedent.common.Excerpt;
import dev.precedent.release.FixedComplaint;
import dev.precedent.text.Prose;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;

/**
 * A complaint beside the fix that it was matched to, for the person who decides.
 *
 * @param fix the fixed issue's key, the theme, or the line of the notes
 */
public record Grounds(
        String ticket,
        String complaint,
        String fix,
        String fixText,
        FixedComplaint.Basis basis,
        double confidence,
        boolean certain) {
    private static final int LONGEST = 400;

    public static Grounds of(FixedComplaint match, Tickets tickets) {
        return new Grounds(
                match.ticket(),
                tickets.find(match.ticketId()).map(Grounds::words).orElse(""),
                match.fix(),
                tickets.find(match.fix())
                        .filter(fix -> match.basis() != FixedComplaint.Basis.THEME)
                        .map(Grounds::words)
                        .orElse(match.fix()),
                match.basis(),
                match.confidence(),
                match.certain());
    }

    private static String words(StoredTicket stored) {
        String description = Prose.of(stored.ticket().description());
        return Excerpt.of(stored.ticket().summary() + (description.isEmpty() ? "" : ": " + description), LONGEST);
    }
}
