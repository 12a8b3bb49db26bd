package dev.precedent.lucene;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;

class KeywordScanTest {
    private static final int DOCUMENTS = 600;
    private final Random random = new Random(1);

    @Test
    void findsWhatLucenesOwnQueryFindsAcrossSegmentsDeletionsAndFilters() throws IOException {
        IndexWriterConfig unmerged = new IndexWriterConfig(new WhitespaceAnalyzer())
                .setMaxBufferedDocs(140)
                .setMergePolicy(NoMergePolicy.INSTANCE);
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), unmerged)) {
            for (int n = 0; n < DOCUMENTS; n++) {
                // Some are empty, and some so long that their length is kept as a negative byte.
                int length = n % 200 == 7 ? 40_000 : random.nextInt(60);
                writer.addDocument(List.of(
                        new StringField("group", Integer.toString(n < 140 ? 0 : n % 4), Field.Store.NO),
                        new TextField("text", words(length).collect(joining(" ")), Field.Store.NO)));
            }
            writer.deleteDocuments(new Term("text", "w20"));
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                assertThat(reader.leaves()).hasSizeGreaterThan(3);
                assertThat(reader.numDeletedDocs()).isPositive();
                for (int n = 0; n < 200; n++) {
                    Map<String, Float> terms = new HashMap<>(Map.of("absent", 1f));
                    words(1 + random.nextInt(40)).forEach(word -> terms.put(word, 1 + 3 * random.nextFloat()));
                    assertAlike(
                            new IndexSearcher(reader),
                            terms,
                            new TermQuery(new Term("group", Integer.toString(n % 4))),
                            1 + random.nextInt(30));
                }
            }
        }
    }

    private static void assertAlike(IndexSearcher searcher, Map<String, Float> terms, Query filter, int limit)
            throws IOException {
        BooleanQuery.Builder query =
                new BooleanQuery.Builder().setMinimumNumberShouldMatch(1).add(filter, Occur.FILTER);
        terms.forEach((term, weight) ->
                query.add(new BoostQuery(new TermQuery(new Term("text", term)), weight), Occur.SHOULD));
        ScoreDoc[] all = searcher.search(query.build(), DOCUMENTS).scoreDocs;
        Map<Integer, Float> expected = Stream.of(all).collect(toMap(hit -> hit.doc, hit -> hit.score));

        List<ScoreDoc> found = new KeywordScan(searcher, "text").best(terms, filter, limit);

        assertThat(found).hasSize(Math.min(limit, all.length));
        for (int rank = 0; rank < found.size(); rank++) {
            assertThat(found.get(rank).score)
                    .isCloseTo(all[rank].score, within(1e-3f))
                    .isCloseTo(expected.get(found.get(rank).doc), within(1e-3f));
        }
    }

    /** A few are common, and most are rare. */
    private Stream<String> words(int count) {
        return random.doubles(count).mapToObj(draw -> "w" + (int) Math.pow(300, draw));
    }
}
