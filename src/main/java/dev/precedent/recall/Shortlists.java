package dev.precedent.recall;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.precedent.recall.Vocabulary.Bag;
import dev.precedent.search.Likeness;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndex.Filter;
import dev.precedent.search.SearchIndex.Hit;
import dev.precedent.search.Vectors;
import dev.precedent.search.Words;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Tickets.Heading;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Takes keyword and vector candidates from the index, and measures them the same way whichever index it is. */
@Component
final class Shortlists implements AutoCloseable {
    /** Without vectors, shared title words stand in for meaning. */
    private static final double TITLES_AS_MEANING = 0.45;

    /** @param vector empty without an embedding model */
    record Search(
            Words words,
            Supplier<Optional<float[]>> vector,
            Instant reported,
            Filter filter,
            Set<Long> except,
            int depth) {}

    private final SearchIndex index;
    private final Vectors vectors;
    private final Tickets tickets;
    private final ExecutorService beside = Executors.newCachedThreadPool();

    Shortlists(SearchIndex index, Vectors vectors, Tickets tickets) {
        this.index = index;
        this.vectors = vectors;
        this.tickets = tickets;
    }

    /** Does the work beside the caller's. */
    <T> Supplier<T> meanwhile(Supplier<T> work) {
        var future = CompletableFuture.supplyAsync(work, beside);
        return () -> await(future);
    }

    Shortlist of(Search search) {
        // Keyword search grows with the desk; while the problem is being embedded it costs no time.
        var keywords = meanwhile(() -> index.byKeywords(search.words().query(), search.filter(), search.depth()));
        Optional<float[]> vector = search.vector().get();
        List<Hit> vectorHits = vector.map(found -> index.byVector(found, search.filter(), search.depth()))
                .orElse(List.of());
        return of(search, vector, keywords.get(), vectorHits);
    }

    Shortlist of(Search search, Optional<float[]> vector, List<Hit> keywordHits, List<Hit> vectorHits) {

        Map<String, Hit> hits = new TreeMap<>();
        Stream.concat(keywordHits.stream(), vectorHits.stream()).forEach(hit -> hits.put(hit.entryId(), hit));
        Map<Long, Heading> headings = new HashMap<>(
                tickets.headings(hits.values().stream().map(Hit::ownerId).collect(toSet())));
        headings.values()
                .removeIf(heading -> search.except().contains(heading.id())
                        || !heading.created().isBefore(search.filter().before()));
        hits.values().removeIf(hit -> !headings.containsKey(hit.ownerId()));

        // An index holds rounded vectors, or none yet; the ledger has the exact ones.
        Map<String, Double> cosines = new HashMap<>();
        vector.ifPresent(own ->
                vectors.of(hits.keySet()).forEach((id, other) -> cosines.put(id, Likeness.cosine(own, other))));
        List<Shortlist.Scored> byVector = bestByTicket(hits.values().stream()
                .filter(hit -> cosines.containsKey(hit.entryId()))
                .map(hit -> new Shortlist.Scored(hit.ownerId(), cosines.getOrDefault(hit.entryId(), 0.0))));
        List<Shortlist.Scored> byKeywords = bestByTicket(keywordHits.stream()
                .filter(hit -> hits.containsKey(hit.entryId()))
                .map(hit -> new Shortlist.Scored(hit.ownerId(), hit.score())));
        Crowd crowd = Crowd.of(
                byVector.stream().map(Shortlist.Scored::score).toList(),
                headings.values().stream()
                        .map(heading -> Duration.between(heading.created(), search.reported()))
                        .toList());
        return new Shortlist(
                measure(search, List.copyOf(hits.values()), headings, cosines, crowd),
                crowd.odds(),
                byKeywords,
                byVector);
    }

    private static List<Shortlist.Candidate> measure(
            Search search, List<Hit> hits, Map<Long, Heading> headings, Map<String, Double> cosines, Crowd crowd) {
        List<Bag> bags = hits.stream().map(hit -> Bag.of(hit.words())).toList();
        Vocabulary vocabulary = new Vocabulary(search.words(), bags);
        double[] keywords = bags.stream().mapToDouble(vocabulary::bm25).toArray();
        double best = Arrays.stream(keywords).max().orElse(0);
        return IntStream.range(0, hits.size())
                .mapToObj(i -> {
                    Heading heading = requireNonNull(headings.get(hits.get(i).ownerId()));
                    Double cosine = cosines.get(hits.get(i).entryId());
                    double titles = vocabulary.titles(bags.get(i), crowd.recurrence());
                    return new Shortlist.Candidate(
                            heading.id(),
                            heading.key(),
                            new Signals(
                                    cosine == null ? TITLES_AS_MEANING * titles : cosine - crowd.cosine(),
                                    best == 0 ? 0 : keywords[i] / best,
                                    titles,
                                    crowd.nearness(Duration.between(heading.created(), search.reported()))));
                })
                .toList();
    }

    private static List<Shortlist.Scored> bestByTicket(Stream<Shortlist.Scored> entries) {
        Set<Long> seen = new HashSet<>();
        return entries.sorted(
                        Comparator.comparingDouble(Shortlist.Scored::score).reversed())
                .filter(entry -> seen.add(entry.ticketId()))
                .toList();
    }

    private static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        beside.shutdown();
    }
}
