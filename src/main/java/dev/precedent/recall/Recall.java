package dev.precedent.recall;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.search.Analyzer;
import dev.precedent.search.Boilerplate;
import dev.precedent.search.Embedder;
import dev.precedent.search.IndexEntry;
import dev.precedent.search.IndexStamp;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndex.Filter;
import dev.precedent.search.SearchText;
import dev.precedent.search.Vectors;
import dev.precedent.search.Words;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Finds the tickets that are like a problem, best first. */
@Component
public final class Recall {
    public static final int MAX_LIMIT = 100;

    /** A ticket can have several entries, so this is above the fifty tickets that make up the crowd. */
    private static final int CANDIDATES = 64;

    private static final int SIMILAR = 25;
    private static final int VOTERS = 80;

    private final Shortlists shortlists;
    private final Tuning tuning;
    private final Analyzer analyzer;
    private final Embedder embedder;
    private final IndexStamp stamp;
    private final Vectors vectors;
    private final Clock clock;
    private final Timer searches;
    private final Passages passages;
    private final Boilerplate boilerplate;

    Recall(
            Shortlists shortlists,
            Tuning tuning,
            Analyzer analyzer,
            Embedder embedder,
            IndexStamp stamp,
            Vectors vectors,
            Clock clock,
            MeterRegistry meters,
            Passages passages,
            Boilerplate boilerplate) {
        this.passages = passages;
        this.boilerplate = boilerplate;
        this.shortlists = shortlists;
        this.tuning = tuning;
        this.analyzer = analyzer;
        this.embedder = embedder;
        this.stamp = stamp;
        this.vectors = vectors;
        this.clock = clock;
        this.searches = Timer.builder("precedent.recall")
                .description("Finding and weighing the candidates for one problem")
                .serviceLevelObjectives(LongStream.of(10, 25, 50, 100, 250, 500, 1000, 5000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }

    /** Among what was known strictly before {@code asOf}. */
    public List<Match> similarTo(SearchText problem, @Nullable Instant asOf, int limit) {
        Filter known = asOf == null ? Filter.ALL : Filter.before(asOf);
        return shortlist(problem, requireNonNullElse(asOf, clock.instant()), known, Set.of(), limit)
                .ranked(tuning.weights(), limit);
    }

    public List<Match> similarTo(SearchText problem, Filter filter, Set<Long> except, int limit) {
        return shortlist(problem, filter.before(), filter, except, limit).ranked(tuning.weights(), limit);
    }

    /** Other tickets like one that the ledger holds. */
    public List<Match> similarTo(StoredTicket stored, Filter filter, Set<Long> except, int limit) {
        Set<Long> others = new HashSet<>(except);
        others.add(stored.id());
        return shortlist(SearchText.of(stored.ticket()), stored.ticket().created(), filter, others, limit)
                .ranked(tuning.weights(), limit);
    }

    /**
     * What advice is drawn from.
     *
     * @param similar which tickets may be named as similar
     * @param asOf which may lend their answer
     */
    public Neighbours around(SearchText given, Instant reported, Filter similar, Filter asOf, Set<Long> except) {
        return searches.record(() -> {
            SearchText problem = boilerplate.without(given);
            Words words = problem.words(analyzer);
            Supplier<Optional<float[]>> vector = SingletonSupplier.of(() -> vector(problem));
            var answered = shortlists.meanwhile(() -> shortlists.of(new Shortlists.Search(
                    words, vector, reported, asOf.only(IndexEntry.Kind.ANSWERED), except, VOTERS)));
            Shortlist tickets =
                    shortlists.of(new Shortlists.Search(words, vector, reported, similar, except, CANDIDATES));
            List<Neighbours.Passage> found = passages.like(words, vector.get());
            Weights weights = tuning.weights();
            return new Neighbours(
                    tickets.ranked(weights, SIMILAR), answered.get().ranked(weights, VOTERS), found);
        });
    }

    /** The articles alone. */
    public List<Neighbours.Passage> passagesLike(SearchText problem) {
        return passages.like(problem.words(analyzer), vector(problem));
    }

    /** Among these tickets alone. The index is not asked, so nothing of any other ticket bears on the answer. */
    public List<Match> among(List<StoredTicket> own, SearchText problem, @Nullable Instant asOf) {
        List<SearchIndex.Hit> hits = own.stream()
                .map(stored -> new SearchIndex.Hit(
                        Vectors.problemId(stored.id()),
                        stored.id(),
                        0,
                        SearchText.of(stored.ticket()).words(analyzer)))
                .toList();
        var search = new Shortlists.Search(
                problem.words(analyzer),
                () -> vector(problem),
                requireNonNullElse(asOf, clock.instant()),
                asOf == null ? Filter.ALL : Filter.before(asOf),
                Set.of(),
                hits.size());
        return shortlists.of(search, search.vector().get(), hits, List.of()).ranked(tuning.weights(), hits.size());
    }

    /** The candidates that a ticket had when it was filed. */
    public Shortlist asFiled(Ticket ticket) {
        return shortlist(SearchText.of(ticket), ticket.created(), Filter.before(ticket.created()), Set.of(), 0);
    }

    private Shortlist shortlist(SearchText given, Instant reported, Filter filter, Set<Long> except, int limit) {
        SearchText problem = boilerplate.without(given);
        return searches.record(() -> shortlists.of(new Shortlists.Search(
                problem.words(analyzer),
                () -> vector(problem),
                reported,
                filter,
                except,
                Math.max(CANDIDATES, limit))));
    }

    private Optional<float[]> vector(SearchText problem) {
        if (!embedder.load() || stamp.isOfAnotherModel()) {
            return Optional.empty();
        }
        String text = problem.forVector();
        return vectors.find(text).or(() -> Optional.of(embedder.embed(text)));
    }
}
