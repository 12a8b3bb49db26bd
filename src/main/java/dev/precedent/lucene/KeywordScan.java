package dev.precedent.lucene;

import static java.util.Objects.requireNonNull;
import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;

/**
 * What a BooleanQuery of optional terms finds, with the same scores. A whole ticket has too many terms for that query to
 * skip much, and adding them up one term at a time takes under half as long.
 */
final class KeywordScan {
    private static final Comparator<ScoreDoc> BEST_FIRST =
            Comparator.<ScoreDoc>comparingDouble(found -> -found.score).thenComparingInt(found -> found.doc);

    /** @param places where each segment that has the term keeps it, by the segment's number */
    private record Keyword(BytesRef term, SimScorer scorer, Map<Integer, TermState> places) {}

    private final IndexSearcher searcher;
    private final String field;
    private final List<LeafReaderContext> segments;
    private final List<TermsEnum> dictionaries = new ArrayList<>();

    KeywordScan(IndexSearcher searcher, String field) throws IOException {
        this.searcher = searcher;
        this.field = field;
        this.segments = searcher.getIndexReader().leaves();
        for (LeafReaderContext segment : segments) {
            dictionaries.add(Terms.getTerms(segment.reader(), field).iterator());
        }
    }

    List<ScoreDoc> best(Map<String, Float> terms, Query filter, int limit) throws IOException {
        List<Keyword> keywords = lookUp(terms);
        Weight passing = searcher.createWeight(searcher.rewrite(filter), ScoreMode.COMPLETE_NO_SCORES, 1);
        PriorityQueue<ScoreDoc> best = new PriorityQueue<>(BEST_FIRST.reversed());
        float toBeat = 0;
        for (LeafReaderContext segment : segments) {
            Scorer passed = passing.scorer(segment);
            if (passed == null) {
                continue;
            }
            DocIdSetIterator allowed = passed.iterator();
            Bits live = segment.reader().getLiveDocs();
            float[] scores = scores(segment, keywords);
            for (int doc = 0; doc < scores.length; doc++) {
                if (scores[doc] > toBeat
                        && (live == null || live.get(doc))
                        && doc == (allowed.docID() < doc ? allowed.advance(doc) : allowed.docID())) {
                    best.add(new ScoreDoc(segment.docBase + doc, scores[doc]));
                    if (best.size() > limit) {
                        toBeat = best.remove().score;
                    }
                }
            }
        }
        return best.stream().sorted(BEST_FIRST).toList();
    }

    private List<Keyword> lookUp(Map<String, Float> terms) throws IOException {
        CollectionStatistics whole = searcher.collectionStatistics(field);
        List<Keyword> keywords = new ArrayList<>();
        // A dictionary is quickest when it is read in order.
        for (Map.Entry<String, Float> weighted : new TreeMap<>(terms).entrySet()) {
            BytesRef term = new BytesRef(weighted.getKey());
            Map<Integer, TermState> places = new HashMap<>();
            int documents = 0;
            for (LeafReaderContext segment : segments) {
                TermsEnum dictionary = dictionaries.get(segment.ord);
                if (dictionary.seekExact(term)) {
                    places.put(segment.ord, dictionary.termState());
                    documents += dictionary.docFreq();
                }
            }
            if (documents > 0) {
                // BM25 does not use the term's total count.
                TermStatistics spread = new TermStatistics(term, documents, documents);
                keywords.add(
                        new Keyword(term, searcher.getSimilarity().scorer(weighted.getValue(), whole, spread), places));
            }
        }
        return keywords;
    }

    private float[] scores(LeafReaderContext segment, List<Keyword> keywords) throws IOException {
        byte[] lengths = lengths(segment);
        float[] scores = new float[lengths.length];
        TermsEnum dictionary = dictionaries.get(segment.ord);
        PostingsEnum postings = null;
        for (Keyword keyword : keywords) {
            TermState place = keyword.places().get(segment.ord);
            if (place != null) {
                dictionary.seekExact(keyword.term(), place);
                postings = requireNonNull(dictionary.postings(postings, PostingsEnum.FREQS));
                for (int doc = postings.nextDoc(); doc != NO_MORE_DOCS; doc = postings.nextDoc()) {
                    scores[doc] += keyword.scorer().score(postings.freq(), lengths[doc]);
                }
            }
        }
        return scores;
    }

    /** Each document's length, in the one byte that BM25 keeps of it. */
    private byte[] lengths(LeafReaderContext segment) throws IOException {
        byte[] lengths = new byte[segment.reader().maxDoc()];
        NumericDocValues norms = segment.reader().getNormValues(field);
        while (norms != null && norms.nextDoc() != NO_MORE_DOCS) {
            lengths[norms.docID()] = (byte) norms.longValue();
        }
        return lengths;
    }
}
