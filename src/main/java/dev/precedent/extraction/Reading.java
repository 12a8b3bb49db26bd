package dev.precedent.extraction;

import dev.precedent.common.Hashes;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.Verdict;
import dev.precedent.memory.CustomerReader;
import dev.precedent.memory.FactReader;
import dev.precedent.memory.Topic;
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

    /**
     * The rules' experiences, with the model's in place of those from the same comment. Where they disagree, bad news
     * stands: wrongly saying "worked" is the costly mistake.
     */
    public List<Experience> improve(Ticket ticket, List<Experience> byRules) {
        List<Experience> improved = new ArrayList<>(byRules);
        for (Attempt attempt : attempts) {
            Optional<Comment> stated = comment(ticket, attempt.statedIn());
            Optional<Comment> proved = comment(ticket, attempt.provedIn());
            if (stated.isEmpty() || proved.isEmpty()) {
                continue;
            }
            List<Experience> rivals = improved.stream()
                    .filter(known -> known.source() == Experience.Source.THREAD
                            && Objects.equals(known.commentId(), stated.get().idIfComment()))
                    .toList();
            Optional<Experience> replaced = rivals.stream()
                    .filter(known -> known.outcome() == attempt.outcome())
                    .findFirst()
                    .or(() -> rivals.stream().findFirst());
            boolean contradicted = attempt.outcome() == Outcome.SUCCESS
                    && (replaced.filter(known ->
                                            known.outcome() == Outcome.FAILURE || known.outcome() == Outcome.PARTIAL)
                                    .isPresent()
                            || endsBadly(ticket, proved.get()));
            // What the rules read as well needs no second wording.
            if (!contradicted
                    && replaced.filter(known -> known.outcome() == attempt.outcome())
                            .isEmpty()) {
                replaced.ifPresent(improved::remove);
                improved.add(new Experience(
                        attempt.action(),
                        attempt.outcome(),
                        attempt.proof(),
                        Experience.Source.MODEL,
                        stated.get().idIfComment(),
                        proved.get().created(),
                        null));
            }
        }
        boolean attempted = improved.stream().anyMatch(Experience::isAttempt);
        improved.removeIf(known -> attempted && known.source() == Experience.Source.CLOSURE);
        return improved;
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

    /** The customer has the last word, even on a thread that has grown since the model read it. */
    private static boolean endsBadly(Ticket ticket, Comment proved) {
        return ticket.conversation().stream()
                .filter(comment -> comment.fromCustomer() && comment.created().isAfter(proved.created()))
                .flatMap(comment -> Verdict.last(comment.body()).stream())
                .reduce((earlier, later) -> later)
                .filter(verdict -> verdict.outcome() != Outcome.SUCCESS)
                .isPresent();
    }
}
