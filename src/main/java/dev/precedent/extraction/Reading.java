package dev.precedent.extraction;

import dev.precedent.common.Hashes;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.memory.CustomerReader;
import dev.precedent.memory.FactReader;
import dev.precedent.memory.Topic;
import dev.precedent.reading.Post;
import dev.precedent.reading.Quote;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What the model found in a thread, as checked. Each finding names its comments by a hash of their words, so that it
 * falls when one is edited or removed.
 */
public record Reading(List<Attempt> attempts, List<Fact> facts) {
    static final Reading NONE = new Reading(List.of(), List.of());

    record Attempt(String action, String statedIn, Outcome outcome, String proof, String provedIn) {}

    record Fact(Topic topic, String value, String statedIn) {}

    /** The fitted reader's experiences, with the model's in place of those from the same comment. */
    public List<Experience> improve(Ticket ticket, List<Experience> fitted) {
        List<Experience> improved = new ArrayList<>(fitted);
        for (Attempt attempt : attempts) {
            comment(ticket, attempt.statedIn())
                    .flatMap(stated ->
                            comment(ticket, attempt.provedIn()).map(proved -> quoted(ticket, attempt, stated, proved)))
                    .filter(found -> !found.action().isBlank()
                            && improved.stream().noneMatch(known -> standsAgainst(known, found, ticket)))
                    .ifPresent(found -> {
                        improved.removeIf(known -> known.source() == Experience.Source.CLOSURE || yields(known, found));
                        improved.add(found);
                    });
        }
        return improved;
    }

    /** A reply is quoted whole; a failure that its own comment reports, by its sentence. */
    private static Experience quoted(Ticket ticket, Attempt attempt, Comment stated, Comment proved) {
        List<String> earlier = ticket.thread().stream()
                .takeWhile(comment -> !comment.equals(stated))
                .map(Comment::body)
                .toList();
        boolean bySentence = attempt.outcome() == Outcome.FAILURE && (stated.equals(proved) || stated.fromCustomer());
        return new Experience(
                bySentence ? attempt.action() : Quote.of(Post.of(stated), earlier),
                attempt.outcome(),
                attempt.proof().isEmpty() ? null : attempt.proof(),
                Experience.Source.MODEL,
                stated.idIfComment(),
                proved.created(),
                null);
    }

    /** The same was read already, the comment itself says that it failed, or the thread has gone on to say more. */
    private static boolean standsAgainst(Experience known, Experience found, Ticket ticket) {
        boolean ownFailure = known.outcome() == Outcome.FAILURE
                && ticket.comments().stream()
                        .anyMatch(comment -> comment.id().equals(known.commentId())
                                && comment.created().equals(known.known()));
        return known.isQuoted()
                && Objects.equals(known.commentId(), found.commentId())
                && (known.outcome() == found.outcome()
                        ? known.source() == Experience.Source.THREAD
                                || known.action().equals(found.action())
                        : ownFailure
                                || (known.outcome() != Outcome.UNKNOWN
                                        && known.known().isAfter(found.known())));
    }

    /** A thread has one answer, and a reply one outcome. */
    private static boolean yields(Experience known, Experience found) {
        return known.source() == Experience.Source.THREAD
                && (known.action().equals(found.action()) || (known.outcome() == Outcome.UNKNOWN && found.isAnswer()));
    }

    public List<CustomerReader.Found> facts(Ticket ticket) {
        return facts.stream()
                .flatMap(fact -> comment(ticket, fact.statedIn()).stream()
                        .map(comment ->
                                new CustomerReader.Found(comment, new FactReader.Fact(fact.topic(), fact.value()))))
                .toList();
    }

    /** Without the findings whose comments are gone. */
    Reading within(Ticket ticket) {
        return new Reading(
                attempts.stream()
                        .filter(attempt -> comment(ticket, attempt.statedIn()).isPresent()
                                && comment(ticket, attempt.provedIn()).isPresent())
                        .toList(),
                facts.stream()
                        .filter(fact -> comment(ticket, fact.statedIn()).isPresent())
                        .toList());
    }

    static String hash(Comment comment) {
        return Hashes.of(comment.body());
    }

    private static Optional<Comment> comment(Ticket ticket, String hash) {
        return ticket.thread().stream()
                .filter(comment -> hash(comment).equals(hash))
                .findFirst();
    }
}
