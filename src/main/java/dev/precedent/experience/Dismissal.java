package dev.precedent.experience;

import dev.precedent.text.Prose;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Ticket;
import java.util.regex.Pattern;

/** Tells a ticket that was closed with nothing done from one that was fixed. */
public final class Dismissal {
    private static final Pattern WORDS = Verdict.words(
            "inactivity|(?:no|without(?: an?y?)?|lack of(?: an?y?)?) (?:further )?(?:response|reply|answer|activity|feedback)"
                    + "|(?:not|n.t|haven.t|didn.t) (?:heard?|received a (?:reply|response))|auto(?:matically|-)? ?clos\\w+|stale"
                    + "|(?:can.?t|cannot|can not|could not|couldn.t|unable to|not able to) (?:be )?repro\\w*|won.?t (?:fix|do)");

    private Dismissal() {}

    /** Desks often close such a ticket as Done, so its last comment counts as well as its resolution. */
    public static boolean of(Ticket ticket) {
        Ticket.Closure closure = ticket.closure();
        return closure != null
                && !ticket.isConversation()
                && ((closure.resolution() != null && !ticket.closedAs(Resolution.FIXED))
                        || (ticket.fixVersion().isEmpty()
                                && ticket.conversation().stream()
                                        .reduce((earlier, later) -> later)
                                        .filter(last -> !last.fromCustomer()
                                                && WORDS.matcher(Prose.of(last.body()))
                                                        .find())
                                        .isPresent()));
    }
}
