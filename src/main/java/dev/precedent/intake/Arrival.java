package dev.precedent.intake;

import dev.precedent.recall.Learnable;
import dev.precedent.release.Release;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;

/** The payloads of the inbox that come from outside. */
public final class Arrival {
    private Arrival() {}

    /** A ticket that has just been created or changed. */
    public record OfTicket(Ticket ticket) implements Learnable {}

    /** Tickets from a file or from the first load, which never lead to a write. */
    public record OfHistory(List<Ticket> tickets) implements Learnable {}

    public record OfOutcome(OutcomeRequest outcome, Instant received) implements Learnable {}

    public record OfRelease(Release release, Instant received) {}
}
