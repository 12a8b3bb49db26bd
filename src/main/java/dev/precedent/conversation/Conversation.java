package dev.precedent.conversation;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.callback.CallResult;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * @param memory false if it neither draws on memory nor adds to it
 * @param callback the one that a follow-up is about
 * @param noticeGiven when the customer was told that their voice is recorded
 */
public record Conversation(
        long id,
        Purpose mode,
        Party customer,
        boolean memory,
        @Nullable String callback,
        Instant started,
        String startedBy,
        @Nullable Instant noticeGiven,
        List<Utterance> turns,
        @Nullable Ending ending) {
    public static final int MOST_TURNS = 1000;

    public enum Purpose {
        SUPPORT("Support"),
        SALES("Sales"),
        FOLLOW_UP("Follow-up");

        private final String title;

        Purpose(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** What a sales conversation did to the deal. */
    public enum Deal {
        WON,
        ADVANCED,
        STALLED,
        LOST;

        boolean hasMoved() {
            return this == WON || this == ADVANCED;
        }
    }

    /** @param result what was written to a follow-up's callback */
    public record Ending(
            Instant at,
            CallResult.@Nullable Kind result,
            @Nullable Deal deal) {}

    /** The key under which memory holds its transcript. */
    public String key() {
        return Ticket.CONVERSATION + id;
    }

    public boolean isOver() {
        return ending != null;
    }

    /** Whether memory has its transcript; one in which only the assistant spoke is not kept. */
    public boolean isRemembered() {
        return isOver() && memory && turns.stream().anyMatch(turn -> turn.speaker() != Utterance.Speaker.ASSISTANT);
    }

    public List<String> said(Utterance.Speaker speaker) {
        return turns.stream()
                .filter(turn -> turn.speaker() == speaker)
                .map(Utterance::text)
                .toList();
    }

    Instant lastActive() {
        return turns.isEmpty() ? started : turns.get(turns.size() - 1).at();
    }

    Conversation with(Utterance turn) {
        if (isOver()) {
            throw new InvalidInput("This conversation has ended; start another.");
        }
        if (turns.size() >= MOST_TURNS) {
            throw new InvalidInput(
                    "A conversation may have at most " + MOST_TURNS + " turns; end it, and start another.");
        }
        return new Conversation(
                id,
                mode,
                customer,
                memory,
                callback,
                started,
                startedBy,
                noticeGiven,
                Stream.concat(turns.stream(), Stream.of(turn)).toList(),
                ending);
    }

    Conversation noticed(Instant at) {
        return new Conversation(id, mode, customer, memory, callback, started, startedBy, at, turns, ending);
    }

    Conversation ended(Ending how) {
        return new Conversation(id, mode, customer, memory, callback, started, startedBy, noticeGiven, turns, how);
    }

    /** The transcript as a ticket, so that it is read, recalled, corrected and removed as any thread is. */
    Ticket toTicket(Instant ended) {
        List<Comment> thread = IntStream.range(0, turns.size())
                .mapToObj(at -> comment(at, turns.get(at)))
                .toList();
        String summary = said(Utterance.Speaker.CUSTOMER).stream()
                .limit(3)
                .max(Comparator.comparingInt(String::length))
                .filter(words -> mode == Purpose.SUPPORT)
                .map(words -> Excerpt.of(words, 250))
                .orElse(mode.title + " conversation");
        return new Ticket(
                key(),
                null,
                Ticket.Origin.CONVERSATION,
                summary,
                "",
                new Ticket.People(null, customer, null),
                started,
                ended,
                new Ticket.Closure(mode.title + " conversation", ended),
                null,
                List.of(),
                List.of(),
                List.of(),
                thread,
                List.of(),
                false);
    }

    private Comment comment(int at, Utterance turn) {
        String name = requireNonNullElse(turn.by(), "An agent");
        Party author =
                switch (turn.speaker()) {
                    case CUSTOMER -> customer;
                    case ASSISTANT -> Comment.ASSISTANT;
                    case AGENT, NOTE -> new Party(name, name);
                };
        return new Comment(
                Integer.toString(at + 1),
                author,
                turn.speaker() == Utterance.Speaker.CUSTOMER,
                turn.text(),
                turn.at(),
                turn.isHeard() ? Comment.Visibility.PUBLIC : Comment.Visibility.INTERNAL);
    }
}
