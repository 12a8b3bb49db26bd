package dev.precedent.search;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds candidates by keyword and by vector. Ranking them is not its job, and the ledger can rebuild it. */
public interface SearchIndex extends AutoCloseable {
    /**
     * @param before only entries known strictly before this time
     * @param kind only entries of this kind
     */
    record Filter(Instant before, IndexEntry.Kind kind) {
        public static final Filter ALL = before(Instant.parse("9999-12-31T23:59:59Z"));

        /** Every ticket that was known by then. */
        public static Filter before(Instant time) {
            return new Filter(time, IndexEntry.Kind.TICKET);
        }

        public Filter only(IndexEntry.Kind other) {
            return new Filter(before, other);
        }
    }

    /** @param score orders the hits of one search */
    record Hit(String entryId, long ownerId, double score, Words words) {}

    /** The stamp that the last {@link #reset} left; empty for a new or lost index. */
    Optional<String> stamp();

    /** Empties the index, creating it if need be. */
    void reset(String stamp);

    /** Makes these the only entries of those tickets and articles. They are durable and searchable on return. */
    void replace(Collection<Long> ownerIds, List<IndexEntry> entries);

    /** The best entries by BM25 over the weighted terms. */
    List<Hit> byKeywords(Map<String, Float> terms, Filter filter, int limit);

    /** The nearest entries, roughly. */
    List<Hit> byVector(float[] vector, Filter filter, int limit);

    /** A second index, to be filled while this one answers. It does not exist until it is reset. */
    SearchIndex successor();

    /** Takes over the successor's entries in one step, and leaves no successor. */
    void promote();

    /** Frees the space of replaced and deleted entries, so that their words are gone; false if it must be tried again. */
    boolean purge();

    /** Removes the index for good. */
    void drop();

    @Override
    void close();
}
