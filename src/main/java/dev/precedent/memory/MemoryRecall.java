package dev.precedent.memory;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.customer.Customer;
import dev.precedent.search.Analyzer;
import dev.precedent.search.Likeness;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Recalls memories by customer, type and query. A customer's recall never holds another customer's memory. */
@Component
public final class MemoryRecall {
    private static final int STORED = 1000;
    private static final int TICKETS = 50;

    /** Each costs an embedding the first time, so only the best by keywords and the newest are compared by meaning. */
    private static final int COMPARED = 150;

    private static final double RELEVANT = 0.25;

    private final Memories memories;
    private final TicketMemories fromTickets;
    private final Tickets tickets;
    private final Analyzer analyzer;
    private final Likeness likeness;

    MemoryRecall(Memories memories, TicketMemories fromTickets, Tickets tickets, Analyzer analyzer, Likeness likeness) {
        this.memories = memories;
        this.fromTickets = fromTickets;
        this.tickets = tickets;
        this.analyzer = analyzer;
        this.likeness = likeness;
    }

    public Optional<Remembered> find(String id) {
        return memories.find(id).or(() -> fromTickets.find(id));
    }

    /** Those that are not retired, newest first. */
    public List<Remembered> current(Customer customer, Memory.Type type) {
        return of(customer, type).stream().filter(found -> !found.retired()).toList();
    }

    /** Everything about them, retired memories too, newest first. */
    public List<Remembered> timeline(Customer customer) {
        return Stream.of(Memory.Type.values())
                .flatMap(type -> of(customer, type).stream())
                .sorted(Comparator.comparing(
                                (Remembered found) -> found.memory().at())
                        .reversed())
                .toList();
    }

    /** Best first with a query. Without one, the latest in the order in which they happened, as a conversation is read.
     *
     * @param customer null for what holds for the whole desk
     */
    public List<Remembered> recall(
            @Nullable Customer customer, Set<Memory.Type> types, String query, boolean retiredToo, int limit) {
        List<Remembered> newestFirst = Stream.of(Memory.Type.values())
                .filter(types::contains)
                .flatMap(type -> of(customer, type).stream()
                        .filter(found -> retiredToo || !found.retired())
                        .limit(type == Memory.Type.TURN && query.isBlank() ? CustomerReader.TURNS : STORED))
                .sorted(Comparator.comparing(
                                (Remembered found) -> found.memory().at())
                        .reversed())
                .toList();
        if (!query.isBlank()) {
            return ranked(newestFirst, customer == null ? "" : customer.name(), query, limit);
        }
        List<Remembered> latest = new ArrayList<>(newestFirst.subList(0, Math.min(limit, newestFirst.size())));
        Collections.reverse(latest);
        return latest;
    }

    private List<Remembered> of(@Nullable Customer customer, Memory.Type type) {
        List<Remembered> found = new ArrayList<>(memories.of(customer, type, STORED));
        if (customer != null && (type == Memory.Type.EXPERIENCE || type == Memory.Type.FRUSTRATION)) {
            List<StoredTicket> theirs = tickets.of(customer.ids(), TICKETS).stream()
                    .filter(stored -> stored.ticket().isRecallable())
                    .toList();
            found.addAll(
                    type == Memory.Type.EXPERIENCE ? fromTickets.experiences(theirs) : fromTickets.frustration(theirs));
            found.sort(Comparator.comparing((Remembered each) -> each.memory().at())
                    .reversed());
        }
        return found;
    }

    private List<Remembered> ranked(List<Remembered> newestFirst, String name, String query, int limit) {
        record Scored(Remembered found, String words, double score) {}
        Set<String> asked = Set.copyOf(analyzer.terms(query));
        Comparator<Scored> bestFirst = Comparator.comparingDouble(Scored::score).reversed();
        return newestFirst.stream()
                .map(found -> {
                    // Every sentence holds the customer's name, which would make them all seem alike.
                    String words = found.memory().text().replace(name, "") + " "
                            + requireNonNullElse(found.memory().details().topic(), "")
                                    .replace('_', ' ');
                    long shared = analyzer.terms(words).stream()
                            .distinct()
                            .filter(asked::contains)
                            .count();
                    return new Scored(found, words, 0.5 * shared / Math.max(1, asked.size()));
                })
                .sorted(bestFirst)
                .limit(COMPARED)
                .map(scored ->
                        new Scored(scored.found(), scored.words(), scored.score() + likeness.of(query, scored.words())))
                .filter(scored -> scored.score() >= RELEVANT)
                .sorted(bestFirst)
                .limit(limit)
                .map(Scored::found)
                .toList();
    }
}
