package dev.precedent.erasure;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import dev.precedent.conversation.Dial;
import dev.precedent.event.Event;
import dev.precedent.intake.Arrival;
import dev.precedent.kafka.DeadLetter;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Takes a customer out of the inbox and the outbox, whether a message waits, has failed or is kept as a record. */
@Component
final class Payloads {
    private final Erased erased;
    private final Mailbox<Arrival.OfTicket> tickets;
    private final Mailbox<Arrival.OfHistory> history;
    private final Mailbox<Arrival.OfOutcome> outcomes;
    private final Mailbox<Arrival.OfCall> calls;
    private final Mailbox<Dial> dials;
    private final List<Mailbox<Event>> events;
    private final Mailbox<DeadLetter> deadLetters;

    Payloads(
            Erased erased,
            Mailbox<Arrival.OfTicket> tickets,
            Mailbox<Arrival.OfHistory> history,
            Mailbox<Arrival.OfOutcome> outcomes,
            Mailbox<Arrival.OfCall> calls,
            Mailbox<Dial> dials,
            List<Mailbox<Event>> events,
            Mailbox<DeadLetter> deadLetters) {
        this.erased = erased;
        this.tickets = tickets;
        this.history = history;
        this.outcomes = outcomes;
        this.calls = calls;
        this.dials = dials;
        this.events = events;
        this.deadLetters = deadLetters;
    }

    /**
     * Returns how many it changed or dropped.
     *
     * @param quoted the keys of the tickets that a note must no longer quote as it did
     */
    int erase(Traces theirs, Set<String> quoted, Instant now) {
        // Tickets first, since one that never reached the ledger gives a key for the rest to go by.
        return tickets.rewrite(arrival ->
                        admitted(arrival.ticket(), now).map(left -> new Arrival.OfTicket(left, arrival.confirmed())))
                + history.rewrite(batch -> Optional.of(new Arrival.OfHistory(
                        batch.stored(),
                        batch.changed().stream()
                                .flatMap(ticket -> admitted(ticket, now).stream())
                                .toList())))
                + outcomes.rewrite(
                        unless(arrival -> erased.hasKey(arrival.outcome().ticket())))
                + calls.rewrite(unless(call -> theirs.callbackIds().contains(call.callbackId())))
                + dials.rewrite(unless(dial -> theirs.callbackIds().contains(dial.callbackId())))
                + deadLetters.rewrite(unless(letter -> isTheirs(letter, theirs)))
                + events.stream()
                        .mapToInt(outbox -> outbox.rewrite(event -> without(event, theirs, quoted)))
                        .sum();
    }

    private Optional<Ticket> admitted(Ticket ticket, Instant now) {
        if (erased.covers(ticket)) {
            erased.addTicket(ticket, Set.of(ticket.key()), now);
        }
        return erased.without(ticket);
    }

    /** It could not be read, so any value in it may name them. */
    private static boolean isTheirs(DeadLetter letter, Traces theirs) {
        String value = requireNonNullElse(letter.value(), "");
        return theirs.has(letter.key())
                || Stream.concat(theirs.ids().stream(), theirs.ticketKeys().stream())
                        .anyMatch(name -> value.contains(Json.write(name)));
    }

    private static Optional<Event> without(Event event, Traces theirs, Set<String> quoted) {
        if (theirs.ticketKeys().contains(event.subject())
                || theirs.callbackIds().contains(event.subject())
                || (quoted.contains(event.subject()) && event.type().equals("outcome.recorded"))
                || event.data().path("sources").valueStream().map(Json::text).anyMatch(quoted::contains)) {
            return Optional.empty();
        }
        // A withdrawn release lists the callbacks of those who were told.
        JsonNode data = event.data().deepCopy();
        data.valueStream()
                .filter(JsonNode::isArray)
                .forEach(list ->
                        ((ArrayNode) list).removeIf(item -> theirs.callbackIds().contains(Json.text(item.path("id")))));
        return Optional.of(new Event(event.id(), event.type(), event.subject(), event.time(), event.mode(), data));
    }

    private static <T> Function<T, Optional<T>> unless(Predicate<T> isTheirs) {
        return payload -> Optional.of(payload).filter(isTheirs.negate());
    }
}
