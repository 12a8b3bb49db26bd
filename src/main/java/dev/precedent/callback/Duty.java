package dev.precedent.callback;

import dev.precedent.common.Times;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who makes a call, and by when. */
public final class Duty {
    private final CallbackSettings settings;
    private final String caller;
    private final Clock clock;

    /** @param caller the one who makes every call; empty to leave each to the agent who knows the customer */
    public Duty(CallbackSettings settings, String caller, Clock clock) {
        this.settings = settings;
        this.caller = caller;
        this.clock = clock;
    }

    /** The newest ticket's assignee, or else the agent who last wrote on it. */
    @Nullable
    Party owner(List<Ticket> tickets) {
        if (!caller.isEmpty()) {
            return new Party(caller, caller);
        }
        return tickets.stream()
                .sorted(Comparator.comparing(Ticket::created).reversed())
                .flatMap(ticket -> Stream.concat(
                                Stream.ofNullable(ticket.people().assignee()),
                                ticket.conversation().stream()
                                        .filter(comment -> !comment.fromCustomer())
                                        .sorted(Comparator.comparing(Comment::created)
                                                .reversed())
                                        .flatMap(comment -> Stream.ofNullable(comment.author())))
                        .filter(person -> !person.equals(ticket.people().reporter())))
                .findFirst()
                .orElse(null);
    }

    LocalDate due() {
        return Times.afterWorkingDays(LocalDate.now(clock), settings.dueDays());
    }
}
