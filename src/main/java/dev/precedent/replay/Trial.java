package dev.precedent.replay;

import dev.precedent.recall.Shortlist;
import dev.precedent.ticket.Tickets.Heading;
import java.time.Duration;
import java.util.Map;

/**
 * One ticket, asked about as of the moment it was filed.
 *
 * @param answers the earlier tickets that should be found; none if the ticket has no label
 */
record Trial(Heading ticket, Map<Long, Heading> answers, Shortlist shortlist) {
    private static final Duration DISTANT = Duration.ofDays(90);

    boolean isLabelled() {
        return !answers.isEmpty();
    }

    boolean isDistant() {
        return isLabelled()
                && answers.values().stream()
                        .allMatch(answer -> answer.created().plus(DISTANT).isBefore(ticket.created()));
    }
}
