package dev.precedent.memory;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.amendment.Correction;
import dev.precedent.common.Hashes;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.StoredTicket;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A standalone sentence, with its type, time and source.
 *
 * @param customer null for what holds for the whole desk
 * @param internal whether it is from words that the customer cannot see
 */
public record Memory(
        String id,
        Type type,
        @Nullable String customer,
        String text,
        Instant at,
        Source source,
        boolean internal,
        Details details) {

    public enum Type {
        TURN,
        FACT,
        POLICY,
        PROMISE,
        FRUSTRATION,
        EXPERIENCE,
        RELEASE,
        OBJECTION
    }

    public enum Side {
        DESK,
        CUSTOMER
    }

    /** @param name a ticket's key, or whatever the person who retained it gave as its source */
    public record Source(
            Origin origin,
            String name,
            @Nullable Citation ticket,
            @Nullable String commentId) {
        public enum Origin {
            RULES,
            MODEL,
            PERSON
        }

        public static Source in(Origin origin, Citation ticket, @Nullable String commentId) {
            return new Source(origin, ticket.key(), ticket, commentId);
        }
    }

    /** The same whenever the same thing is read from the same place. */
    static String id(String... parts) {
        return "m" + Hashes.of(parts);
    }

    /** One that was read from a comment, or from the description. */
    static Memory read(
            Source.Origin origin,
            StoredTicket stored,
            Comment comment,
            Type type,
            String text,
            String identity,
            Details details) {
        return new Memory(
                // Not by the comment's id, which an export and Jira itself give differently.
                id(Long.toString(stored.id()), type.name(), identity),
                type,
                requireNonNull(stored.ticket().customer()).id(),
                text,
                comment.created(),
                Source.in(origin, Citation.of(stored), comment.idIfComment()),
                !comment.fromCustomer() && comment.visibility() != Comment.Visibility.PUBLIC,
                details);
    }

    public boolean isOpenPromise() {
        return type == Type.PROMISE && !Boolean.TRUE.equals(details.kept());
    }

    public @Nullable Long ticketId() {
        Citation ticket = source.ticket();
        return ticket == null ? null : ticket.id();
    }

    Memory corrected(Correction correction) {
        String words = requireNonNullElse(correction.text(), text);
        return new Memory(id, type, customer, words, at, source, internal, details.corrected(correction, at));
    }
}
