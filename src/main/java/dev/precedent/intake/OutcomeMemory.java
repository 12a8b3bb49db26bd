package dev.precedent.intake;

import dev.precedent.common.NotFound;
import dev.precedent.event.Events;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.time.Duration;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Learns outcomes from the inbox. Harmless to repeat. */
@Component
public final class OutcomeMemory {

    private final Tickets tickets;
    private final Experiences experiences;

    private final Mailbox<Arrival.OfTicket> ticketInbox;
    private final Events events;
    private final Ledger ledger;
    private final Consequences consequences;

    OutcomeMemory(
            Tickets tickets,
            Experiences experiences,
            Mailbox<Arrival.OfTicket> ticketInbox,
            Events events,
            Ledger ledger,
            Consequences consequences) {
        this.tickets = tickets;
        this.experiences = experiences;
        this.ticketInbox = ticketInbox;
        this.events = events;
        this.ledger = ledger;
        this.consequences = consequences;
    }

    public void learn(Arrival.OfOutcome arrival) {
        OutcomeRequest said = arrival.outcome();
        if (ticketInbox.isWaiting(said.ticket())) {
            throw new NotYet("the ticket is still in the inbox", Duration.ofMillis(100));
        }
        Experience experience = new Experience(
                said.action(),
                Outcome.valueOf(said.outcome().name()),
                said.verification(),
                Boolean.TRUE.equals(said.internal()) ? Experience.Source.NOTED : Experience.Source.RECORDED,
                null,
                arrival.received(),
                said.by());
        ledger.run(() -> {
            StoredTicket stored = tickets.find(said.ticket())
                    .orElseThrow(() -> new NotFound("There is no ticket " + said.ticket() + " for this outcome."));
            boolean repeated = experiences.of(stored.id()).stream().anyMatch(known -> isSame(known, experience));
            if (experiences.put(stored.id(), experience) && !stored.ticket().restricted()) {
                consequences.ofPersonsWord(stored, false);
                if (!repeated) {
                    events.announce("outcome.recorded", stored.key(), said);
                }
            }
        });
    }

    private static boolean isSame(Experience one, Experience other) {
        return one.action().equals(other.action())
                && one.outcome() == other.outcome()
                && one.source() == other.source()
                && Objects.equals(one.verification(), other.verification());
    }
}
