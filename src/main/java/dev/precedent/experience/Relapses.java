package dev.precedent.experience;

import dev.precedent.common.Times;
import dev.precedent.reading.Post;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Counts each reopening of a ticket against the fix that it had been closed on. */
public final class Relapses {
    private static final int SHORT_REPLY = 80;

    private Relapses() {}

    /** Those that mean the problem came back. */
    public static List<Reopening> reopenings(Ticket ticket) {
        return Reopening.of(ticket).stream()
                .filter(reopening -> !isThanks(ticket, reopening))
                .toList();
    }

    /** @param experiences the ticket's, oldest first */
    static List<Experience> in(Ticket ticket, List<Experience> experiences) {
        List<Experience> relapses = new ArrayList<>();
        Instant previous = Instant.MIN;
        for (Reopening reopening : reopenings(ticket)) {
            blamed(experiences, previous, reopening)
                    .forEach(fix -> relapses.add(new Experience(
                            fix.action(),
                            Outcome.FAILURE,
                            "the ticket was reopened on " + Times.day(reopening.at()),
                            Experience.Source.REOPENING,
                            null,
                            // Just after the closing, so that whatever the thread says later has the last word.
                            Collections.max(List.of(reopening.closed(), fix.known()))
                                    .plusMillis(1),
                            null)));
            previous = reopening.closed();
        }
        return relapses;
    }

    private static List<Experience> blamed(List<Experience> experiences, Instant previous, Reopening reopening) {
        List<Experience> before = experiences.stream()
                .filter(experience ->
                        experience.isAttempt() && experience.known().isAfter(previous))
                .filter(experience ->
                        !experience.known().isAfter(experience.isPersonsWord() ? reopening.at() : reopening.closed()))
                .toList();
        List<Experience> fixes = before.stream()
                .filter(experience -> experience.outcome() == Outcome.SUCCESS)
                .toList();
        return !fixes.isEmpty() || !reopening.wasFixed()
                ? fixes
                : before.stream()
                        .reduce((earlier, later) -> later)
                        .filter(last -> last.outcome() == Outcome.UNKNOWN)
                        .stream()
                        .toList();
    }

    /** Many desks reopen a ticket on any reply, "Thanks, that worked" included. */
    private static boolean isThanks(Ticket ticket, Reopening reopening) {
        return ticket.conversation().stream()
                .filter(comment -> comment.fromCustomer()
                        && comment.created().isAfter(reopening.closed())
                        && comment.created().isBefore(reopening.at().plus(Reopening.SAME_MOMENT)))
                .reduce((earlier, later) -> later)
                .map(Post::of)
                .filter(reply -> reply.signs().worked() > 0.5
                        || (reply.prose().length() < SHORT_REPLY
                                && reply.signs().unsolved() < 0.05))
                .isPresent();
    }
}
