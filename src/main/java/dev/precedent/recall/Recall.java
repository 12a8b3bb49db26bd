package dev.precedent.recall;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.search.Analyzer;
import dev.precedent.search.Embedder;
import dev.precedent.search.Likeness;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndex.Filter;
import dev.precedent.search.SearchIndex.Hit;
import dev.precedent.search.SearchText;
import dev.precedent.search.Vectors;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Tickets.Heading;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Takes keyword and vector candidates from the index, and ranks them the same way whichever index it is. */
@Component
public final class Recall {
    public static final int MAX_LIMIT = 100;
    /** A ticket can have several entries, so this is above the fifty tickets that ranking looks at. */
    private static final int CANDIDATES = 64;

    private static final Instant NO_LIMIT = Instant.parse("9999-12-31T23:59:59Z");

    private final SearchIndex index;
    private final Analyzer analyzer;
    private final Embedder embedder;
    private final Vectors vectors;
    private final Tickets tickets;
    private final Clock clock;

    Recall(SearchIndex index, Analyzer analyzer, Embedder embedder, Vectors vectors, Tickets tickets, Clock clock) {
        this.index = index;
        this.analyzer = analyzer;
        this.embedder = embedder;
        this.vectors = vectors;
        this.tickets = tickets;
        this.clock = clock;
    }

    /** Tickets like this problem, best first, among those known strictly before {@code asOf}. */
    public List<Match> similarTo(SearchText problem, @Nullable Instant asOf, int limit) {
        return rank(
                problem,
                requireNonNullElse(asOf, clock.instant()),
                embed(problem),
                new Filter(requireNonNullElse(asOf, NO_LIMIT), false),
                Set.of(),
                limit);
    }

    public List<Match> similarTo(SearchText problem, Filter filter, Set<Long> except, int limit) {
        return rank(problem, filter.before(), embed(problem), filter, except, limit);
    }

    /** Other tickets like one that the ledger holds. */
    public List<Match> similarTo(StoredTicket stored, Filter filter, Set<Long> except, int limit) {
        SearchText problem =
                new SearchText(stored.ticket().summary(), stored.ticket().description());
        float[] vector = vectors.find(Vectors.problemId(stored.id()), problem.forVector())
                .orElseGet(() -> embed(problem));
        Set<Long> others = new HashSet<>(except);
        others.add(stored.id());
        return rank(problem, stored.ticket().created(), vector, filter, others, limit);
    }

    private float @Nullable [] embed(SearchText problem) {
        return embedder.load() ? embedder.embed(problem.forVector()) : null;
    }

    private List<Match> rank(
            SearchText problem,
            Instant reported,
            float @Nullable [] vector,
            Filter filter,
            Set<Long> except,
            int limit) {
        int depth = Math.max(CANDIDATES, limit * 2);
        List<Hit> keywordHits = index.byKeywords(problem.query(analyzer), filter, depth);
        Map<Long, Double> keywords = bestByTicket(keywordHits, except);
        Map<Long, Double> cosines =
                bestByTicket(vector == null ? List.of() : index.byVector(vector, filter, depth), except);
        List<Double> nearest = List.copyOf(cosines.values());
        if (vector != null) {
            addMissingCosines(vector, keywords.keySet(), cosines);
        }
        double best = keywords.values().stream().findFirst().orElse(1.0);
        // A ticket that missed a full list scored no more than the last on it.
        double unlisted = keywordHits.size() < depth
                ? 0
                : Math.min(best, keywordHits.get(depth - 1).score());
        Set<String> title = Set.copyOf(analyzer.terms(problem.title()));
        Set<Long> candidates = new HashSet<>(keywords.keySet());
        candidates.addAll(cosines.keySet());
        List<Heading> headings = tickets.headings(candidates).values().stream()
                .filter(heading -> heading.created().isBefore(filter.before()))
                .toList();
        Ranking ranking = Ranking.among(
                nearest,
                headings.stream()
                        .map(heading -> Duration.between(heading.created(), reported))
                        .toList());
        return headings.stream()
                .map(heading -> new Match(
                        heading.id(),
                        heading.key(),
                        ranking.confidence(
                                cosines.get(heading.id()),
                                keywords.getOrDefault(heading.id(), unlisted) / best,
                                overlap(title, heading),
                                Duration.between(heading.created(), reported))))
                .sorted(Comparator.comparingDouble(Match::confidence).reversed().thenComparing(Match::key))
                .limit(limit)
                .toList();
    }

    private void addMissingCosines(float[] vector, Set<Long> candidates, Map<Long, Double> cosines) {
        List<Long> missing =
                candidates.stream().filter(id -> !cosines.containsKey(id)).toList();
        vectors.ofProblems(missing).forEach((id, other) -> cosines.put(id, Likeness.cosine(vector, other)));
    }

    /** In the order of the hits, which is best first. */
    private static Map<Long, Double> bestByTicket(List<Hit> hits, Set<Long> except) {
        Map<Long, Double> scores = new LinkedHashMap<>();
        hits.stream()
                .filter(hit -> !except.contains(hit.ticketId()))
                .forEach(hit -> scores.putIfAbsent(hit.ticketId(), hit.score()));
        return scores;
    }

    private double overlap(Set<String> title, Heading candidate) {
        Set<String> other = Set.copyOf(analyzer.terms(candidate.summary()));
        return other.stream().filter(title::contains).count()
                / Math.max(1, Math.sqrt((double) title.size() * other.size()));
    }
}
