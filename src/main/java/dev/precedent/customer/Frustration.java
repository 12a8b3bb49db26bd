package dev.precedent.customer;

import dev.precedent.common.Plural;
import dev.precedent.experience.Relapses;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** From 1 (calm) to 5, with the reason for each point above 1: wording, repeat contacts, reopenings and waiting. */
public record Frustration(int level, List<String> reasons) {
    public static final int HIGHEST = 5;

    private static final int LONG_WAIT_DAYS = 30;
    private static final int UNANSWERED_DAYS = 5;
    private static final int CHASING_COMMENTS = 3;
    private static final int BUSY_MONTH = 3;

    /** Judges one customer's tickets about a problem that lasted until then. */
    public static Frustration of(List<Ticket> tickets, Instant until) {
        long days = tickets.stream()
                .mapToLong(ticket -> Duration.between(ticket.created(), until).toDays())
                .max()
                .orElse(0);
        return judged(
                tickets,
                Optional.of("reported it " + tickets.size() + " times").filter(reason -> tickets.size() > 1),
                Optional.of("waited " + Plural.of(days, "day")).filter(reason -> days >= LONG_WAIT_DAYS));
    }

    /**
     * Judges one ticket, as it was closed or as it stands now.
     *
     * @param all the customer's tickets, this one included
     */
    public static Frustration on(Ticket ticket, List<Ticket> all, Instant now) {
        long month = all.stream()
                // A call may be our own idea, and is no further ticket.
                .filter(other -> !other.isConversation()
                        && !other.isPasted()
                        && !other.created().isAfter(ticket.created())
                        && Duration.between(other.created(), ticket.created()).toDays() <= LONG_WAIT_DAYS)
                .count();
        Ticket.Closure closure = ticket.closure();
        long days = Duration.between(ticket.created(), closure == null ? now : closure.at())
                .toDays();
        Comment last = ticket.conversation().stream().reduce(ticket.opening(), (earlier, later) -> later);
        long unanswered = closure == null && last.fromCustomer()
                ? Duration.between(last.created(), now).toDays()
                : 0;
        return judged(
                List.of(ticket),
                Optional.of(month + " tickets in 30 days").filter(reason -> month >= BUSY_MONTH),
                Optional.of("no answer for " + Plural.of(unanswered, "day"))
                        .filter(reason -> unanswered >= UNANSWERED_DAYS)
                        .or(() -> Optional.of("waited " + Plural.of(days, "day"))
                                .filter(reason -> days >= LONG_WAIT_DAYS)));
    }

    /** Such as "3 of 5 (waited 45 days)". */
    public String inWords() {
        return level + " of " + HIGHEST + (reasons.isEmpty() ? "" : " (" + String.join("; ", reasons) + ")");
    }

    private static Frustration judged(List<Ticket> tickets, Optional<String> repeated, Optional<String> waited) {
        List<String> reasons = new ArrayList<>();
        Tone tone = Tone.of(tickets);
        if (tone.kind().sentiment() < 0) {
            reasons.add("wrote \"" + tone.words() + "\"");
        }
        long comments = tickets.stream()
                .flatMap(ticket -> ticket.conversation().stream())
                .filter(Comment::fromCustomer)
                .count();
        repeated.or(() ->
                        Optional.of("wrote back " + comments + " times").filter(reason -> comments >= CHASING_COMMENTS))
                .ifPresent(reasons::add);
        int reopenings = tickets.stream()
                .mapToInt(ticket -> Relapses.reopenings(ticket).size())
                .sum();
        if (reopenings > 0) {
            reasons.add(reopenings == 1 ? "reopened once" : "reopened " + reopenings + " times");
        }
        waited.ifPresent(reasons::add);
        return new Frustration(
                Math.min(HIGHEST, 1 + reasons.size() + (tone.kind() == Tone.Kind.ANGRY ? 1 : 0)), List.copyOf(reasons));
    }
}
