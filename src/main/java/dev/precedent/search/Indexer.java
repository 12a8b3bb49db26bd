package dev.precedent.search;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Causes;
import dev.precedent.common.Problems;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.search.IndexBacklog.Item;
import dev.precedent.search.IndexBacklog.Level;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Brings the index up to the ledger. In a large load keywords go first, since embedding takes far longer. */
@Component
public final class Indexer {
    private static final String TOPIC = "the index";
    private static final String STAMP = "index.stamp";
    /** Raise this when entries or terms change, and every index is rebuilt. */
    private static final int FORMAT = 1;

    private static final int KEYWORD_BATCH = 1000;
    private static final int VECTOR_BATCH = 128;
    private static final int FEW = 16;
    private static final Duration CHECK_EVERY = Duration.ofSeconds(10);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);

    /** The text of one entry. */
    private record Source(String id, long ticketId, Instant known, boolean fixed, SearchText text) {}

    private final SearchIndex index;
    private final IndexBacklog backlog;
    private final Tickets tickets;
    private final Experiences experiences;
    private final Analyzer analyzer;
    private final Embedder embedder;
    private final Vectors vectors;
    private final Ledger ledger;
    private final State state;
    private final Problems problems;
    private final Clock clock;

    private Instant checked = Instant.EPOCH;
    private Instant resumeAt = Instant.EPOCH;

    Indexer(
            SearchIndex index,
            IndexBacklog backlog,
            Tickets tickets,
            Experiences experiences,
            Analyzer analyzer,
            Embedder embedder,
            Vectors vectors,
            Ledger ledger,
            State state,
            Problems problems,
            Clock clock) {
        this.index = index;
        this.backlog = backlog;
        this.tickets = tickets;
        this.experiences = experiences;
        this.analyzer = analyzer;
        this.embedder = embedder;
        this.vectors = vectors;
        this.ledger = ledger;
        this.state = state;
        this.problems = problems;
        this.clock = clock;
    }

    /** Indexes one batch. A failure is reported, and the backlog waits in the ledger. */
    public synchronized void catchUp() {
        if (clock.instant().isAfter(resumeAt)) {
            guarded(() -> {
                if (clock.instant().isAfter(checked.plus(CHECK_EVERY))) {
                    rebuildIfForeign();
                }
                List<Item> stale = backlog.next(Level.STALE, KEYWORD_BATCH);
                if (!stale.isEmpty()) {
                    write(stale, stale.size() <= FEW && embedder.load());
                } else if (embedder.load()) {
                    write(backlog.next(Level.KEYWORDS, VECTOR_BATCH), true);
                }
            });
        }
    }

    /** At start-up, so that the status never says "nothing pending" of an index that must be rebuilt. */
    public synchronized void check() {
        guarded(this::rebuildIfForeign);
    }

    /** Removes the index of a hub whose data is being thrown away, and builds no other. */
    public synchronized void retire() {
        resumeAt = Instant.MAX;
        guarded(index::drop);
    }

    private void guarded(Runnable work) {
        try {
            work.run();
            problems.clear(TOPIC);
            backlog.report(Optional.empty(), embedder.isMissing());
        } catch (RuntimeException e) {
            String trouble = "The index cannot be updated: " + Causes.describe(e) + ".";
            problems.raise(TOPIC, trouble);
            checked = Instant.EPOCH;
            resumeAt = clock.instant().plus(AFTER_FAILURE);
            backlog.report(Optional.of(trouble), embedder.isMissing());
        }
    }

    /** Starts afresh if the index is lost, or was built for another ledger, model or format. */
    private void rebuildIfForeign() {
        String layout = FORMAT + " " + embedder.model() + " ";
        Optional<String> stamp = index.stamp();
        if (stamp.filter(found -> found.startsWith(layout)).isEmpty()
                || !stamp.equals(state.get(STAMP, String.class))) {
            String fresh = layout + UUID.randomUUID();
            ledger.run(() -> {
                backlog.addAll();
                state.put(STAMP, fresh);
            });
            index.reset(fresh);
        }
        checked = clock.instant();
    }

    private void write(List<Item> items, boolean embed) {
        if (items.isEmpty()) {
            return;
        }
        List<Source> sources =
                items.stream().flatMap(item -> sources(item.ticketId())).toList();
        Map<String, float[]> known = new HashMap<>();
        sources.forEach(source -> vectors.find(source.id(), source.text().forVector())
                .ifPresent(vector -> known.put(source.id(), vector)));
        if (embed) {
            known.putAll(embed(sources.stream()
                    .filter(source -> !known.containsKey(source.id()))
                    .toList()));
        }
        List<IndexEntry> entries = sources.stream()
                .map(source -> new IndexEntry(
                        source.id(),
                        source.ticketId(),
                        source.known(),
                        source.fixed(),
                        source.text().terms(analyzer),
                        known.get(source.id())))
                .toList();
        index.replace(items.stream().map(Item::ticketId).toList(), entries);
        Map<Long, Set<String>> idsByTicket = sources.stream()
                .collect(Collectors.groupingBy(Source::ticketId, Collectors.mapping(Source::id, Collectors.toSet())));
        ledger.run(() -> items.forEach(item -> {
            Set<String> ids = idsByTicket.getOrDefault(item.ticketId(), Set.of());
            vectors.retain(item.ticketId(), ids);
            backlog.reached(item, known.keySet().containsAll(ids) ? Level.COMPLETE : Level.KEYWORDS);
        }));
    }

    private Map<String, float[]> embed(List<Source> sources) {
        Map<String, float[]> embedded = sources.parallelStream()
                .collect(Collectors.toMap(
                        Source::id, source -> embedder.embed(source.text().forVector())));
        ledger.run(() -> sources.forEach(source -> vectors.put(
                source.id(), source.ticketId(), source.text().forVector(), requireNonNull(embedded.get(source.id())))));
        return embedded;
    }

    private Stream<Source> sources(long id) {
        return tickets.find(id).map(StoredTicket::ticket).filter(Ticket::isRecallable).stream()
                .flatMap(ticket -> {
                    // A request that was closed as Done long ago may still be waiting for its fix.
                    boolean fixed = ticket.closedAs(Resolution.FIXED)
                            && !ticket.fixVersions().isEmpty();
                    Source problem = new Source(
                            Vectors.problemId(id),
                            id,
                            ticket.created(),
                            fixed,
                            new SearchText(ticket.summary(), ticket.description()));
                    // Two experiences can be corrected to the same words.
                    Set<String> seen = new HashSet<>();
                    Stream<Source> attempts = experiences.of(id).stream()
                            .filter(Experience::isAttempt)
                            .filter(experience -> seen.add(experience.id(id)))
                            .map(experience -> new Source(
                                    experience.id(id),
                                    id,
                                    Collections.max(List.of(ticket.created(), experience.known())),
                                    fixed,
                                    new SearchText(
                                            ticket.summary(),
                                            experience.action() + "\n"
                                                    + requireNonNullElse(experience.verification(), ""))));
                    return Stream.concat(Stream.of(problem), attempts);
                });
    }
}
