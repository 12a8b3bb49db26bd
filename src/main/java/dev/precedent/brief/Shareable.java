package dev.precedent.brief;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Times;
import dev.precedent.customer.Customer;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.StoredExperience;
import dev.precedent.memory.Facts;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.Remembered;
import dev.precedent.text.Masking;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * What a customer may be told: their own words, what was said to them in public, and what a person has marked as not
 * internal. Never an internal comment, an annotation, a frustration score, an account value or another customer's data.
 */
@Component
public final class Shareable {
    private static final int TICKETS = 50;
    private static final int ENOUGH = 200;

    /** Two statements that disagree, in words for the customer. */
    public record Conflict(String question, List<Memory.Source> sources) {}

    /** Something that was tried for them. */
    public record Attempt(String action, Outcome outcome, Citation ticket) {}

    private final MemoryRecall recall;
    private final Tickets tickets;
    private final Experiences experiences;
    private final Desk desk;

    Shareable(MemoryRecall recall, Tickets tickets, Experiences experiences, Desk desk) {
        this.recall = recall;
        this.tickets = tickets;
        this.experiences = experiences;
        this.desk = desk;
    }

    public static boolean is(Remembered found) {
        return !found.retired()
                && !found.memory().internal()
                && found.memory().type() != Memory.Type.FRUSTRATION
                && found.memory().type() != Memory.Type.RELEASE;
    }

    /** Newest first. */
    public List<Remembered> memories(Customer customer, Memory.Type type) {
        return recall.current(customer, type).stream().filter(Shareable::is).toList();
    }

    /** Facts and policies that hold for the whole desk; the best first, if there is a query. */
    public List<Remembered> deskWide(String query, int limit) {
        return recall.recall(null, Set.of(Memory.Type.FACT, Memory.Type.POLICY), query, false, ENOUGH).stream()
                .filter(Shareable::is)
                .limit(limit)
                .toList();
    }

    /** Without those that are in dispute. */
    public List<Remembered> facts(Customer customer) {
        Facts facts = Facts.of(memories(customer, Memory.Type.FACT));
        Set<Remembered> disputed = Stream.concat(
                        facts.conflicts().stream().map(Facts.Change::newer),
                        FactLines.disputedTier(customer, facts).stream())
                .collect(toSet());
        return facts.current().stream().filter(fact -> !disputed.contains(fact)).toList();
    }

    public List<Conflict> conflicts(Customer customer) {
        Facts facts = Facts.of(memories(customer, Memory.Type.FACT));
        Stream<Conflict> stated = facts.conflicts().stream()
                .map(conflict -> new Conflict(
                        "Our records disagree: on %s we noted \"%s\", but on %s \"%s\". Which is right today?"
                                .formatted(
                                        Times.day(conflict.older().memory().at()),
                                        words(conflict.older()),
                                        Times.day(conflict.newer().memory().at()),
                                        words(conflict.newer())),
                        List.of(
                                conflict.older().memory().source(),
                                conflict.newer().memory().source())));
        Stream<Conflict> listed = FactLines.disputedTier(customer, facts).stream()
                .map(said -> new Conflict(
                        "Our records disagree: on %s we noted \"%s\", but your account is listed as %s. Which is right today?"
                                .formatted(
                                        Times.day(said.memory().at()),
                                        words(said),
                                        Excerpt.of(
                                                requireNonNull(requireNonNull(customer.account())
                                                        .tier()),
                                                40)),
                        List.of(said.memory().source(), Sources.ACCOUNT_LIST)));
        return Stream.concat(stated, listed).toList();
    }

    /** Newest first. */
    public List<StoredTicket> tickets(Customer customer) {
        return tickets.of(customer.ids(), TICKETS).stream()
                .filter(stored -> desk.customer(stored.ticket()).isPresent())
                .toList();
    }

    /** Newest ticket first; the last word on each action counts. */
    public List<Attempt> attempts(Customer customer) {
        return tickets(customer).stream()
                .flatMap(stored -> {
                    Map<String, Attempt> latest = new LinkedHashMap<>();
                    for (StoredExperience found : experiences.live(stored.id())) {
                        Experience now = found.current();
                        if (now.isAttempt() && now.outcome() != Outcome.UNKNOWN) {
                            String action = now.action().toLowerCase(Locale.ROOT);
                            latest.remove(action);
                            if (isTheirsToKnow(stored.ticket(), found.learned())) {
                                latest.put(
                                        action,
                                        new Attempt(Masking.of(now.action()), now.outcome(), Citation.of(stored)));
                            }
                        }
                    }
                    return latest.values().stream();
                })
                .toList();
    }

    /** An action that was recorded for them counts; one from a thread only if it and its result were both in public. */
    private static boolean isTheirsToKnow(Ticket ticket, Experience learned) {
        if (learned.source() == Experience.Source.RECORDED || learned.source() == Experience.Source.CALLBACK) {
            // A masked name shows that the wording was copied from another customer's ticket.
            return !learned.action().contains("(customer)");
        }
        List<Comment> behind = ticket.thread().stream()
                .filter(comment -> Objects.equals(comment.idIfComment(), learned.commentId())
                        || comment.created().equals(learned.known()))
                .toList();
        return learned.source() != Experience.Source.COMMAND
                && learned.source() != Experience.Source.NOTED
                && behind.stream().anyMatch(comment -> Objects.equals(comment.idIfComment(), learned.commentId()))
                && behind.stream().allMatch(Disclosure::isSeenByCustomer);
    }

    private static String words(Remembered found) {
        return Excerpt.of(found.memory().text().replaceFirst("\\.$", ""), 200);
    }
}
