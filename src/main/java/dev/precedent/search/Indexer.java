package dev.precedent.search;

import static java.util.stream.Collectors.toSet;

import dev.precedent.common.Causes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.Outage;
import dev.precedent.search.IndexBacklog.Item;
import dev.precedent.search.IndexBacklog.Level;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Brings the index up to the ledger. In a large load keywords go first, since embedding takes far longer. */
@Component
public final class Indexer {
    private static final String TOPIC = Dependency.INDEX.topic();

    private static final int KEYWORD_BATCH = 1000;
    private static final int VECTOR_BATCH = 48;
    private static final Duration LONGEST_BATCH = Duration.ofSeconds(10);
    private static final int FEW = 16;
    private static final Duration CHECK_EVERY = Duration.ofSeconds(10);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);

    private final SearchIndex index;
    private final IndexBacklog backlog;
    private final Embedder embedder;
    private final Ledger ledger;
    private final Problems problems;
    private final Clock clock;
    private final Entries entries;
    private final IndexStamp stamp;
    private final Rush rush;
    private final Rebuild rebuild;

    private Instant checked = Instant.EPOCH;
    private Instant resumeAt = Instant.EPOCH;

    Indexer(
            SearchIndex index,
            IndexBacklog backlog,
            Embedder embedder,
            Ledger ledger,
            Problems problems,
            Clock clock,
            Entries entries,
            IndexStamp stamp,
            Rush rush,
            Rebuild rebuild) {
        this.index = index;
        this.backlog = backlog;
        this.embedder = embedder;
        this.ledger = ledger;
        this.problems = problems;
        this.clock = clock;
        this.entries = entries;
        this.stamp = stamp;
        this.rush = rush;
        this.rebuild = rebuild;
    }

    /** Indexes one batch. A failure is reported, and the backlog waits in the ledger. */
    public synchronized void catchUp() {
        if (clock.instant().isAfter(resumeAt)) {
            guarded(() -> {
                if (clock.instant().isAfter(checked.plus(CHECK_EVERY))) {
                    rebuildIfForeign();
                }
                boolean rushing = rush.isOn();
                List<Item> stale = backlog.next(Level.STALE, KEYWORD_BATCH);
                if (rushing && stale.size() < KEYWORD_BATCH) {
                    // A full batch is moments away, and costs less than several small ones.
                    return;
                }
                if (!stale.isEmpty()) {
                    write(stale, entries.of(ids(stale), stale.size() <= FEW && embedder.load()));
                } else if (embedder.load()) {
                    embedBacklog();
                }
                rebuild.advance();
            });
        }
    }

    /** At start-up, so that the status never says "nothing pending" of an index that must be rebuilt. */
    public synchronized void check() {
        guarded(this::rebuildIfForeign);
    }

    /** Clears the index's files of what has been deleted; false if it must be tried again. */
    public synchronized boolean purge() {
        return index.purge() && rebuild.purge();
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
        } catch (Outage ofTheLedger) {
            checked = Instant.EPOCH;
            throw ofTheLedger;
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
        if (!stamp.fits(index.stamp())) {
            index.successor().drop();
            index.reset(ledger.write(() -> {
                rebuild.end();
                backlog.addAll();
                return stamp.renew();
            }));
        }
        checked = clock.instant();
    }

    /** Few large writes cost the index far less than many small ones, but a new ticket must not wait for one. */
    private void embedBacklog() {
        List<Item> waiting = backlog.next(Level.KEYWORDS, KEYWORD_BATCH);
        List<IndexEntry> embedded = new ArrayList<>();
        Instant until = clock.instant().plus(LONGEST_BATCH);
        int done = 0;
        while (done < waiting.size()
                && clock.instant().isBefore(until)
                && backlog.next(Level.STALE, 1).isEmpty()) {
            List<Item> next = waiting.subList(done, Math.min(waiting.size(), done + VECTOR_BATCH));
            embedded.addAll(entries.of(ids(next), true));
            done += next.size();
        }
        write(waiting.subList(0, done), embedded);
    }

    private void write(List<Item> items, List<IndexEntry> made) {
        if (items.isEmpty()) {
            return;
        }
        index.replace(ids(items), made);
        rebuild.mirror(ids(items), made);
        Set<Long> incomplete = made.stream()
                .filter(entry -> entry.vector() == null)
                .map(IndexEntry::ownerId)
                .collect(toSet());
        ledger.run(() -> items.forEach(
                item -> backlog.reached(item, incomplete.contains(item.ownerId()) ? Level.KEYWORDS : Level.COMPLETE)));
    }

    private static List<Long> ids(List<Item> items) {
        return items.stream().map(Item::ownerId).toList();
    }
}
