package dev.precedent.search;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.hub.Hub;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Compares a hub's index with what its ledger says that it should hold. */
public final class IndexAudit {
    private static final int MOST = 10_000;

    private IndexAudit() {}

    /** Returns the number of entries. */
    public static int assertEqualToLedger(Hub hub) {
        SearchIndex index = hub.get(SearchIndex.class);
        List<IndexEntry> expected =
                hub.get(Entries.class).of(hub.get(Tickets.class).idsSince(Instant.EPOCH), false);
        assertThat(expected).hasSizeBetween(1, MOST - 1).allMatch(entry -> entry.vector() != null);
        Map<String, Float> firstWords = expected.stream()
                .map(entry -> entry.words().weighted().get(0))
                .distinct()
                .collect(toMap(word -> word, word -> 1f));
        assertThat(index.byKeywords(firstWords, SearchIndex.Filter.ALL, MOST).stream()
                        .collect(toMap(SearchIndex.Hit::entryId, SearchIndex.Hit::words)))
                .isEqualTo(expected.stream().collect(toMap(IndexEntry::id, IndexEntry::words)));
        for (int at = 0; at < expected.size(); at += 1 + expected.size() / 20) {
            IndexEntry entry = expected.get(at);
            // Asked for more than it has, an index compares every vector; its graph can miss one of hundreds of equals.
            List<String> nearest = index.byVector(entry.vector(), SearchIndex.Filter.ALL, MOST).stream()
                    .map(SearchIndex.Hit::entryId)
                    .toList();
            long alike = expected.stream()
                    .filter(other -> Likeness.cosine(entry.vector(), other.vector()) > 0.95)
                    .count();
            assertThat(nearest.stream().sorted().toList())
                    .isEqualTo(expected.stream().map(IndexEntry::id).sorted().toList());
            assertThat(nearest.indexOf(entry.id())).as(entry.id()).isLessThan((int) alike);
        }
        return expected.size();
    }
}
