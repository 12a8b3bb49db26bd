package dev.precedent.recall;

import static java.util.stream.Collectors.toMap;

import dev.precedent.recall.Neighbours.Passage;
import dev.precedent.recall.Vocabulary.Bag;
import dev.precedent.search.IndexEntry;
import dev.precedent.search.Likeness;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndex.Filter;
import dev.precedent.search.SearchIndex.Hit;
import dev.precedent.search.Vectors;
import dev.precedent.search.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the passages of articles that are like a problem, and measures them the same way whichever index it is. */
@Component
final class Passages {
    private static final int DEPTH = 40;
    private static final Filter ARTICLES = Filter.ALL.only(IndexEntry.Kind.PASSAGE);

    private final SearchIndex index;
    private final Vectors vectors;

    Passages(SearchIndex index, Vectors vectors) {
        this.index = index;
        this.vectors = vectors;
    }

    /** One for each article. */
    List<Passage> like(Words words, Optional<float[]> vector) {
        Map<String, Hit> byId = new TreeMap<>();
        Stream.concat(
                        index.byKeywords(words.query(), ARTICLES, DEPTH).stream(),
                        vector.stream().flatMap(own -> index.byVector(own, ARTICLES, DEPTH).stream()))
                .forEach(hit -> byId.put(hit.entryId(), hit));
        List<Hit> hits = List.copyOf(byId.values());
        Map<String, float[]> exact = vectors.of(byId.keySet());
        List<Bag> bags = hits.stream().map(hit -> Bag.of(hit.words())).toList();
        Vocabulary vocabulary = new Vocabulary(words, bags);

        return List.copyOf(IntStream.range(0, hits.size())
                .mapToObj(at -> {
                    double titles = vocabulary.titles(bags.get(at), 0);
                    float[] other = exact.get(hits.get(at).entryId());
                    return new Passage(
                            IndexEntry.articleOf(hits.get(at).ownerId()),
                            vector.isEmpty() || other == null ? titles : Likeness.cosine(vector.get(), other),
                            titles);
                })
                .collect(toMap(Passage::article, passage -> passage, Passages::better, TreeMap::new))
                .values());
    }

    private static Passage better(Passage one, Passage other) {
        return new Passage(
                one.article(), Math.max(one.meaning(), other.meaning()), Math.max(one.titles(), other.titles()));
    }
}
