package dev.precedent.intake;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.advice.Note;
import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ticket as another helpdesk sends it. It replaces the ticket's earlier state. */
public record TicketRequest(
        String summary,
        @Nullable String description,
        @Nullable String customer,
        @Nullable Instant created,
        @Nullable String version,
        @Nullable Status status,
        @Nullable String resolution,
        @Nullable List<String> themes,
        @Nullable List<CommentRequest> comments,
        @Nullable String duplicateOf,
        @Nullable List<String> blockedBy,
        @Nullable List<String> fixVersions) {

    public enum Status {
        OPEN,
        DONE
    }

    public record CommentRequest(
            @Nullable String author,
            boolean fromCustomer,
            @Nullable String body,
            @Nullable Instant created,
            Comment.@Nullable Visibility visibility) {}

    public TicketRequest {
        summary = InvalidInput.requireText(summary, "summary");
        customer = customer == null || customer.isBlank() ? null : InvalidInput.requireName(customer, "customer");
        themes = InvalidInput.names(themes, "themes");
        duplicateOf = duplicateOf == null ? null : Ticket.requireKey(duplicateOf, "duplicateOf");
        blockedBy = InvalidInput.names(blockedBy, "blockedBy");
        fixVersions = InvalidInput.names(fixVersions, "fixVersions");
        if (comments != null && comments.stream().anyMatch(Objects::isNull)) {
            throw new InvalidInput("each of comments must be an object");
        }
    }

    /** @param firstSeen stands in for a missing creation time */
    Ticket toTicket(String key, Instant firstSeen, Instant now) {
        Instant opened = requireNonNullElse(created, firstSeen);
        List<Comment> thread = new ArrayList<>();
        Instant latest = opened;
        for (CommentRequest comment : requireNonNullElse(comments, List.<CommentRequest>of())) {
            latest = requireNonNullElse(comment.created(), latest);
            thread.add(new Comment(
                    Integer.toString(thread.size() + 1),
                    party(comment.author()),
                    // What is marked internal was written by an agent, even in the customer's name.
                    comment.visibility() != Comment.Visibility.INTERNAL
                            && (comment.fromCustomer() || (customer != null && customer.equals(comment.author()))),
                    requireNonNullElse(comment.body(), ""),
                    latest,
                    requireNonNullElse(comment.visibility(), Comment.Visibility.INTERNAL)));
        }
        thread.sort(Comparator.comparing(Comment::created));
        // A helpdesk that gets notes as events sends them back among the comments.
        thread.removeIf(comment -> Note.isNote(comment.body()));
        boolean done = status == Status.DONE || (status == null && resolution != null && !resolution.isBlank());
        return new Ticket(
                key,
                null,
                Ticket.Origin.API,
                summary,
                requireNonNullElse(description, ""),
                new Ticket.People(null, party(customer), null),
                opened,
                now,
                done ? new Ticket.Closure(resolution, latest) : null,
                version,
                requireNonNullElse(fixVersions, List.<String>of()).stream()
                        .map(name -> new FixVersion(name, false, null))
                        .toList(),
                Stream.concat(
                                Stream.ofNullable(duplicateOf)
                                        .map(original -> new Link(key, Link.Kind.DUPLICATES, original)),
                                requireNonNullElse(blockedBy, List.<String>of()).stream()
                                        .map(cause -> new Link(key, Link.Kind.BLOCKED_BY, cause)))
                        .filter(link -> !link.to().equals(key))
                        .toList(),
                requireNonNullElse(themes, List.of()),
                List.copyOf(thread),
                List.of(),
                false);
    }

    private static @Nullable Party party(@Nullable String id) {
        return id == null || id.isBlank() ? null : new Party(id, id);
    }
}
