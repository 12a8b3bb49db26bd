package dev.precedent.intake;

import dev.precedent.callback.CallResult;
import dev.precedent.mailbox.Traceable;
import dev.precedent.recall.Learnable;
import dev.precedent.release.Announcement;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The payloads of the inbox that come from outside. */
public final class Arrival {
    private Arrival() {}

    /**
     * A ticket that has just been created or changed.
     *
     * @param confirmed when the source vouched that it exists, which a search result does not
     */
    public record OfTicket(Ticket ticket, @Nullable Instant confirmed) implements Learnable, Traceable {
        @Override
        public List<String> trace() {
            return List.of(ticket.key());
        }
    }

    /**
     * Tickets from a file or from the first load, which never lead to a write.
     *
     * @param stored new ones, which are in the ledger and have yet to be read
     * @param changed other copies of tickets that the ledger holds
     */
    public record OfHistory(List<Long> stored, List<Ticket> changed) implements Learnable {}

    /** A ticket that was deleted, hidden from the hub or excluded, by whichever of its id and key is known. */
    public record OfRemoval(
            @Nullable String sourceId, @Nullable String key, Instant noticed) implements Learnable, Traceable {
        @Override
        public List<String> trace() {
            return Stream.ofNullable(key).toList();
        }
    }

    public record OfOutcome(OutcomeRequest outcome, Instant received) implements Learnable, Traceable {
        @Override
        public List<String> trace() {
            return List.of(outcome.ticket());
        }
    }

    public record OfRelease(Announcement announcement, Instant received) {}

    /**
     * What a callback's task says now.
     *
     * @param result absent while it is open and nobody has said anything
     */
    public record OfCall(String callbackId, @Nullable CallResult result, boolean closed) {}
}
