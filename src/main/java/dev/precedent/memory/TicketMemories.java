package dev.precedent.memory;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Excerpt;
import dev.precedent.customer.Frustration;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.StoredExperience;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Puts into sentences the two types that are worked out from tickets when asked for: experiences, and frustration. */
@Component
final class TicketMemories {
    private static final String FRUSTRATION_ID = "f";
    private static final int NEIGHBOURS = 200;

    private final Tickets tickets;
    private final Experiences experiences;
    private final Memories memories;
    private final Clock clock;

    TicketMemories(Tickets tickets, Experiences experiences, Memories memories, Clock clock) {
        this.tickets = tickets;
        this.experiences = experiences;
        this.memories = memories;
        this.clock = clock;
    }

    List<Remembered> experiences(List<StoredTicket> from) {
        return from.stream()
                .flatMap(stored -> experiences.all(stored.id()).stream()
                        .filter(experience -> experience.current().source() != Experience.Source.CLOSURE)
                        .map(experience -> experience(stored, experience)))
                .toList();
    }

    /** One reading for each ticket. Waiting grows by the day, so they are not stored. */
    List<Remembered> frustration(List<StoredTicket> theirs) {
        List<Ticket> all = theirs.stream().map(StoredTicket::ticket).toList();
        return memories.remembered(
                theirs.stream().map(stored -> frustration(stored, all)).toList());
    }

    Optional<Remembered> find(String id) {
        if (id.matches(FRUSTRATION_ID + "\\d{1,18}")) {
            return tickets.find(Long.parseLong(id.substring(1)))
                    .filter(stored -> !stored.ticket().restricted())
                    .flatMap(stored -> Optional.ofNullable(stored.ticket().customer())
                            .map(customer -> {
                                List<Ticket> all = tickets.of(Set.of(customer.id()), NEIGHBOURS).stream()
                                        .map(StoredTicket::ticket)
                                        .toList();
                                return memories.remembered(List.of(frustration(stored, all)))
                                        .get(0);
                            }));
        }
        return experiences
                .find(id)
                .flatMap(experience ->
                        tickets.find(experience.ticketId()).map(stored -> experience(stored, experience)));
    }

    private Memory frustration(StoredTicket stored, List<Ticket> all) {
        Ticket ticket = stored.ticket();
        Party customer = requireNonNull(ticket.customer());
        Frustration frustration = Frustration.on(ticket, all, clock.instant());
        Instant heard = ticket.conversation().stream()
                .filter(Comment::fromCustomer)
                .map(Comment::created)
                .reduce(ticket.created(), (earlier, later) -> later);
        return new Memory(
                FRUSTRATION_ID + stored.id(),
                Memory.Type.FRUSTRATION,
                customer.id(),
                "%s's frustration on %s is %s.".formatted(customer.name(), stored.key(), frustration.inWords()),
                heard,
                Memory.Source.in(Memory.Source.Origin.RULES, Citation.of(stored), null),
                true,
                Details.frustration(frustration.level()));
    }

    private static Remembered experience(StoredTicket stored, StoredExperience experience) {
        Experience current = experience.current();
        Party customer = stored.ticket().customer();
        Memory.Source.Origin origin = current.isPersonsWord()
                ? Memory.Source.Origin.PERSON
                : current.source() == Experience.Source.MODEL ? Memory.Source.Origin.MODEL : Memory.Source.Origin.RULES;
        Memory memory = new Memory(
                experience.id(),
                Memory.Type.EXPERIENCE,
                customer == null ? null : customer.id(),
                sentence(stored, current),
                current.known(),
                Memory.Source.in(origin, Citation.of(stored), current.commentId()),
                true,
                Details.experience(current.outcome()));
        return new Remembered(
                memory,
                sentence(stored, experience.learned()),
                experience.history(),
                experience.standing().isRetired());
    }

    private static String sentence(StoredTicket stored, Experience experience) {
        String ending =
                switch (experience.outcome()) {
                    case SUCCESS -> "worked";
                    case FAILURE -> "did not work";
                    case PARTIAL -> "helped in part";
                    case UNKNOWN -> "was not confirmed";
                };
        return "For \"%s\", \"%s\" %s%s."
                .formatted(
                        Excerpt.of(stored.ticket().summary(), 120),
                        experience.action(),
                        ending,
                        experience.verification() == null ? "" : " (" + experience.verification() + ")");
    }
}
