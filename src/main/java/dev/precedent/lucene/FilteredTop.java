package dev.precedent.lucene;

import java.io.IOException;
import java.util.Collection;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.CollectionTerminatedException;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.CollectorManager;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.FilterLeafCollector;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollector;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.Weight;

/**
 * The best matches of a query among those that pass a filter. Lucene has a fast path for many optional terms, which it
 * leaves as soon as the query has a filter clause; so the filter is applied to what that path collects.
 */
record FilteredTop(Weight filter, TopScoreDocCollectorManager top)
        implements CollectorManager<FilteredTop.Passing, TopDocs> {
    static TopDocs search(IndexSearcher searcher, Query query, Query filter, int limit) throws IOException {
        Weight passing = searcher.createWeight(searcher.rewrite(filter), ScoreMode.COMPLETE_NO_SCORES, 1);
        return searcher.search(query, new FilteredTop(passing, new TopScoreDocCollectorManager(limit, limit)));
    }

    @Override
    public Passing newCollector() {
        return new Passing(filter, top.newCollector());
    }

    @Override
    public TopDocs reduce(Collection<Passing> collectors) throws IOException {
        return top.reduce(collectors.stream().map(Passing::top).toList());
    }

    record Passing(Weight filter, TopScoreDocCollector top) implements Collector {
        @Override
        public LeafCollector getLeafCollector(LeafReaderContext segment) throws IOException {
            Scorer passing = filter.scorer(segment);
            if (passing == null) {
                throw new CollectionTerminatedException();
            }
            DocIdSetIterator allowed = passing.iterator();
            return new FilterLeafCollector(top.getLeafCollector(segment)) {
                @Override
                public void collect(int doc) throws IOException {
                    if (doc == (allowed.docID() < doc ? allowed.advance(doc) : allowed.docID())) {
                        super.collect(doc);
                    }
                }
            };
        }

        @Override
        public ScoreMode scoreMode() {
            return top.scoreMode();
        }
    }
}
