package dev.precedent.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.search.IndexEntry.Kind;
import dev.precedent.search.SearchIndex.Filter;
import dev.precedent.search.SearchIndex.Hit;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every index must do. Each implementation's test extends this. */
public abstract class SearchIndexContract {
    private static final Instant DAY = Instant.parse("2025-01-01T00:00:00Z");
    private static final Filter ALL = Filter.before(DAY.plusSeconds(1000));
    private static final Set<Kind> FIXED = Set.of(Kind.TICKET);
    private static final Set<Kind> UNFIXED = Set.of(Kind.TICKET, Kind.UNFIXED);
    private static final float[] EAST = {1, 0, 0};
    private static final float[] NORTH_EAST = {0.6f, 0.8f, 0};
    private static final float[] UP = {0, 0, 1};

    protected abstract SearchIndex index();

    @BeforeEach
    void empty() {
        index().reset("first");
    }

    @Test
    void resetEmptiesTheIndexAndLeavesItsStamp() {
        put(entry("t1", 1, EAST, "export"));
        index().reset("a \"second\" one");
        assertThat(index().stamp()).hasValue("a \"second\" one");
        assertThat(keywords("export")).isEmpty();
        assertThat(index().byVector(EAST, ALL, 5)).isEmpty();
    }

    @Test
    void dropLeavesNoStamp() {
        index().drop();
        assertThat(index().stamp()).isEmpty();
    }

    @Test
    void byKeywordsRanksRareAndWeightyTermsFirst() {
        put(
                entry("t1", 1, null, "export", "slow"),
                entry("t2", 2, null, "export", "504"),
                entry("t3", 3, null, "login", "slow"),
                entry("t4", 4, null, "other", "thing"));
        assertThat(index().byKeywords(Map.of("504", 1f, "slow", 1f), ALL, 10))
                .hasSize(3)
                .first()
                .extracting(Hit::entryId)
                .isEqualTo("t2");
        assertThat(index().byKeywords(Map.of("504", 1f, "login", 3f), ALL, 1))
                .extracting(Hit::entryId)
                .containsExactly("t3");
        assertThat(index().byKeywords(Map.of(), ALL, 10)).isEmpty();
    }

    @Test
    void byKeywordsTakesTermsLiterally() {
        put(entry("t1", 1, null, "a*", "Größe"), entry("t2", 2, null, "ab"));
        assertThat(keywords("a*")).containsExactly("t1");
        assertThat(keywords("Größe")).containsExactly("t1");
        assertThat(keywords("größe")).isEmpty();
    }

    @Test
    void byVectorFindsTheNearestFirstAndSkipsEntriesWithoutOne() {
        put(
                entry("t1", 1, UP, "a"),
                entry("t2", 2, NORTH_EAST, "a"),
                entry("t3", 3, EAST, "a"),
                entry("t4", 4, null, "a"));
        List<Hit> hits = index().byVector(EAST, ALL, 10);
        assertThat(hits).extracting(Hit::ownerId).containsExactly(3L, 2L, 1L);
    }

    @Test
    void hitsCarryTheirWords() {
        Words both = new Words(List.of("export", "export"), List.of("größe", "504"));
        put(new IndexEntry("t1", 1, DAY, UNFIXED, both, EAST), entry("t2", 2, UP));
        assertThat(index().byKeywords(Map.of("504", 1f), ALL, 10))
                .extracting(Hit::words)
                .containsExactly(both);
        assertThat(index().byVector(EAST, ALL, 10)).extracting(Hit::words).containsExactly(both, words());
    }

    @Test
    void anArticlesPassagesAreSearchedApartFromTicketsAndGoWithIt() {
        long article = IndexEntry.ownerOf(1);
        put(
                new IndexEntry("a1-0", article, Instant.EPOCH, Set.of(Kind.PASSAGE), words("a"), EAST),
                entry("t1", 1, EAST, "a"));
        Filter passages = ALL.only(Kind.PASSAGE);

        assertThat(keywords("a")).containsExactly("t1");
        assertThat(index().byVector(EAST, passages, 10))
                .extracting(Hit::ownerId)
                .containsExactly(article);
        assertThat(index().byKeywords(Map.of("a", 1f), passages, 10))
                .extracting(Hit::ownerId)
                .containsExactly(article);

        index().replace(List.of(article), List.of());
        assertThat(index().byKeywords(Map.of("a", 1f), passages, 10)).isEmpty();
        assertThat(keywords("a")).containsExactly("t1");
    }

    @Test
    void filtersApplyBeforeTheLimit() {
        List<IndexEntry> entries = new ArrayList<>();
        for (int i = 1; i <= 200; i++) {
            entries.add(new IndexEntry(
                    "t" + i, i, i % 2 == 0 ? DAY.plusMillis(1) : DAY, i % 2 == 1 ? FIXED : UNFIXED, words("a"), EAST));
        }
        entries.add(new IndexEntry("t999", 999, DAY, UNFIXED, words("a", "b", "c"), UP));
        put(entries.toArray(IndexEntry[]::new));
        Filter earlierAndUnfixed = new Filter(DAY.plusMillis(1), Kind.UNFIXED);
        assertThat(index().byVector(EAST, earlierAndUnfixed, 1))
                .extracting(Hit::entryId)
                .containsExactly("t999");
        assertThat(index().byKeywords(Map.of("a", 1f), earlierAndUnfixed, 1))
                .extracting(Hit::entryId)
                .containsExactly("t999");
        assertThat(index().byKeywords(Map.of("a", 1f), Filter.before(DAY), 1))
                .as("strictly before")
                .isEmpty();
    }

    @Test
    void replaceLeavesOnlyTheGivenEntriesOfThoseTicketsAndIsHarmlessToRepeat() {
        put(entry("t1", 1, EAST, "old"), entry("e1", 1, EAST, "old"), entry("t2", 2, UP, "old"));
        put(entry("t1", 1, EAST, "new"));
        put(entry("t1", 1, EAST, "new"));
        assertThat(keywords("old")).containsExactly("t2");
        assertThat(keywords("new")).containsExactly("t1");

        index().replace(List.of(1L, 77L), List.of());
        assertThat(index().byVector(EAST, ALL, 10)).extracting(Hit::entryId).containsExactly("t2");
    }

    @Test
    void replaceReportsAnEntryThatWasRefused() {
        put(entry("t1", 1, EAST, "a"));
        assertThatThrownBy(() -> put(entry("t2", 2, new float[] {1, 0}, "a"))).isInstanceOf(RuntimeException.class);
    }

    @Test
    void aSuccessorIsUnseenUntilItIsPromoted() {
        put(entry("t1", 1, EAST, "old"));
        index().successor().reset("first");
        index().successor().replace(List.of(2L), List.of(entry("t2", 2, UP, "new")));
        assertThat(keywords("new")).isEmpty();
        index().promote();
        assertThat(keywords("old")).isEmpty();
        assertThat(index().byVector(UP, ALL, 5)).extracting(Hit::entryId).containsExactly("t2");
        assertThat(index().stamp()).hasValue("first");
        assertThat(index().successor().stamp()).isEmpty();
    }

    @Test
    void askedForMoreThanItHasItFindsEveryOneOfManyEqualVectors() {
        put(IntStream.range(0, 3000)
                .mapToObj(n -> entry("t" + n, n, n % 4 == 0 ? EAST : UP, "word"))
                .toArray(IndexEntry[]::new));

        assertThat(index().byVector(EAST, ALL, 10_000).size()).isEqualTo(3000);
    }

    @Test
    void purgeKeepsWhatWasNotDeleted() {
        put(entry("t1", 1, EAST, "word"), entry("t2", 2, UP, "word"));
        index().replace(List.of(1L), List.of());
        assertThat(index().purge()).isTrue();
        assertThat(keywords("word")).containsExactly("t2");
    }

    private void put(IndexEntry... entries) {
        index().replace(Stream.of(entries).map(IndexEntry::ownerId).distinct().toList(), List.of(entries));
    }

    protected List<String> keywords(String term) {
        return index().byKeywords(Map.of(term, 1f), ALL, 10).stream()
                .map(Hit::entryId)
                .toList();
    }

    protected static IndexEntry entry(String id, long ticket, float[] vector, String... terms) {
        return new IndexEntry(id, ticket, DAY, UNFIXED, words(terms), vector);
    }

    private static Words words(String... body) {
        return new Words(List.of(), List.of(body));
    }
}
