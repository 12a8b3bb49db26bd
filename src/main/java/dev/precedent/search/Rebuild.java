package dev.precedent.search;

import dev.precedent.common.Unavailable;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Builds a second index from the ledger while the first one answers, and then swaps them. It resumes after a stop. */
@Component
public final class Rebuild {
    private static final String REACHED = "index.rebuild";
    private static final long NOT_BEGUN = Long.MIN_VALUE;
    private static final String OWNERS = "(select id from ticket union all select -id from article) owners";
    private static final int BATCH = 500;
    private final SearchIndex index;
    private final Entries entries;
    private final Ledger ledger;
    private final State state;

    Rebuild(SearchIndex index, Entries entries, Ledger ledger, State state) {
        this.index = index;
        this.entries = entries;
        this.ledger = ledger;
        this.state = state;
    }

    /** The node that keeps the index does the work. Asking again while it does changes nothing. */
    public void ask() {
        ledger.run(() -> state.put(REACHED, reached().orElse(NOT_BEGUN)));
    }

    /** The tickets that are yet to be copied, and one for the swap; 0 if no rebuild is under way. */
    public long remaining() {
        return reached()
                .map(id -> 1 + ledger.count("select count(*) from " + OWNERS + " where id > ?", id))
                .orElse(0L);
    }

    /** Copies one batch, or makes the swap. */
    void advance() {
        if (reached().isEmpty()) {
            return;
        }
        if (!isBuilding()) {
            state.put(REACHED, NOT_BEGUN);
            index.successor().reset(index.stamp().orElseThrow(() -> new Unavailable("the index has been lost")));
            state.put(REACHED, NOT_BEGUN + 1);
        }
        List<Long> ids = ledger.column(
                Long.class,
                "select id from " + OWNERS + " where id > ? order by id limit ?",
                reached().orElseThrow(),
                BATCH);
        if (!ids.isEmpty()) {
            // A text without a vector is in the backlog, and is mirrored when it has one.
            index.successor().replace(ids, entries.of(ids, false));
            state.put(REACHED, ids.get(ids.size() - 1));
        }
        if (ids.size() < BATCH) {
            // Tickets that came meanwhile are in the backlog too. This write also proves that the index is still this
            // node's.
            ledger.run(() -> {});
            index.promote();
            end();
        }
    }

    /** What the first index is given meanwhile, the second must have too. */
    void mirror(List<Long> ownerIds, List<IndexEntry> made) {
        if (isBuilding()) {
            index.successor().replace(ownerIds, made);
        }
    }

    boolean purge() {
        if (isBuilding()) {
            return index.successor().purge();
        }
        index.successor().drop();
        return true;
    }

    void end() {
        state.remove(REACHED);
    }

    private boolean isBuilding() {
        return reached().filter(id -> id != NOT_BEGUN).isPresent()
                && index.successor().stamp().isPresent();
    }

    private Optional<Long> reached() {
        return state.get(REACHED, Long.class);
    }
}
