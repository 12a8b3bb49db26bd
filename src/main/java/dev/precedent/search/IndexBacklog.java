package dev.precedent.search;

import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The tickets and articles whose index entries are behind the ledger. */
@Component
public final class IndexBacklog {
    private static final String TROUBLE = "index.trouble";
    private static final String KEYWORDS_ONLY = "index.keywords-only";

    /** How much of a ticket the index has; the number is stored. */
    enum Level {
        STALE(0),
        KEYWORDS(1),
        COMPLETE(2);

        final int number;

        Level(int number) {
            this.number = number;
        }
    }

    record Item(long ownerId, long revision) {}

    private final Ledger ledger;
    private final State state;

    public IndexBacklog(Ledger ledger, State state) {
        this.ledger = ledger;
        this.state = state;
    }

    /** Marks a ticket that was stored, deleted or given an experience. */
    public void add(long ticketId) {
        ledger.update("""
                insert into index_backlog (ticket_id, level, revision, created_at)
                values (?, 0, 0, coalesce((select created_at from ticket where id = ?), 0))
                on conflict (ticket_id) do update set level = 0, revision = index_backlog.revision + 1""", ticketId, ticketId);
    }

    public void addArticle(long number) {
        add(IndexEntry.ownerOf(number));
    }

    /** Marks a ticket that has gained entries, which can wait for their vectors as its problem does. */
    public void extend(long ticketId) {
        if (isKeywordsOnly()
                || ledger.update("update index_backlog set revision = revision + 1 where ticket_id = ?", ticketId)
                        == 0) {
            add(ticketId);
        }
    }

    /** Tickets that keyword search does not find as they are now. */
    public long stale() {
        return ledger.count("select count(*) from index_backlog where level = 0");
    }

    /** Tickets that are not yet as searchable as they can be. */
    public long size() {
        return ledger.count("select count(*) from index_backlog where level < ?", goal());
    }

    /** Why the index cannot be updated. It is kept in the ledger, for an import that runs beside the hub. */
    public Optional<String> trouble() {
        return state.get(TROUBLE, String.class);
    }

    public boolean isEmpty() {
        return ledger.column(Long.class, "select ticket_id from index_backlog where level < ? limit 1", goal())
                .isEmpty();
    }

    /** Newest tickets first, since they are the likeliest to be asked about. */
    List<Item> next(Level level, int limit) {
        return ledger.sql(
                        "select ticket_id, revision from index_backlog where level = ? order by created_at desc limit ?")
                .params(level.number, limit)
                .query((row, n) -> new Item(row.getLong(1), row.getLong(2)))
                .list();
    }

    /** Has no effect if the ticket changed again meanwhile. */
    void reached(Item item, Level level) {
        if (level == Level.COMPLETE) {
            ledger.update(
                    "delete from index_backlog where ticket_id = ? and revision = ?", item.ownerId(), item.revision());
        } else {
            ledger.update(
                    "update index_backlog set level = ? where ticket_id = ? and revision = ?",
                    level.number,
                    item.ownerId(),
                    item.revision());
        }
    }

    void addAll() {
        ledger.update("""
                insert into index_backlog (ticket_id, level, revision, created_at)
                select id, 0, 0, created_at from ticket union all select -id, 0, 0, 0 from article where true
                on conflict (ticket_id) do update set level = 0, revision = index_backlog.revision + 1""");
    }

    void report(Optional<String> trouble, boolean keywordsOnly) {
        if (!trouble.equals(trouble())) {
            trouble.ifPresentOrElse(text -> state.put(TROUBLE, text), () -> state.remove(TROUBLE));
        }
        if (keywordsOnly != isKeywordsOnly()) {
            state.put(KEYWORDS_ONLY, keywordsOnly);
        }
    }

    private boolean isKeywordsOnly() {
        return state.get(KEYWORDS_ONLY, Boolean.class).orElse(false);
    }

    private int goal() {
        return isKeywordsOnly() ? Level.KEYWORDS.number : Level.COMPLETE.number;
    }
}
