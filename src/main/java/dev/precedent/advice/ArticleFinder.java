package dev.precedent.advice;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.precedent.article.Address;
import dev.precedent.article.Article;
import dev.precedent.article.Articles;
import dev.precedent.article.GivenLinks;
import dev.precedent.article.GivenLinks.Given;
import dev.precedent.article.StoredArticle;
import dev.precedent.recall.Match;
import dev.precedent.recall.Neighbours.Passage;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ranks articles by their best passage, and by how often agents linked them on similar tickets. */
@Component
public final class ArticleFinder {
    private static final int SHOWN = 3;

    /** The votes that a desk with few tickets is taken to have. */
    private static final double QUORUM = 3;

    /** Below this, an article has nothing to do with the problem. */
    private static final double REMOTE = 0.01;

    /** A page that was never loaded is offered once it has been in the answers to so many customers. */
    private static final int KEPT_GIVING = 3;

    /** The popularity that such a page is taken to have. */
    private static final double UNLOADED = 0.1;

    /**
     * An article, or a page that agents keep linking; such a page's id is its URL.
     *
     * @param linkedOn similar tickets on which an agent gave it
     */
    public record Found(
            String id,
            String title,
            @Nullable String url,
            boolean forCustomers,
            List<Citation> linkedOn,
            double confidence) {}

    private final Articles articles;
    private final GivenLinks links;
    private final Tickets tickets;
    private final CrossCustomer masking;

    ArticleFinder(Articles articles, GivenLinks links, Tickets tickets, CrossCustomer masking) {
        this.articles = articles;
        this.links = links;
        this.tickets = tickets;
        this.masking = masking;
    }

    /** By their text alone, which owes nothing to any ticket; only those that are close. */
    public List<Found> forCustomers(List<Passage> passages) {
        return ranked(passages, List.of(), Instant.EPOCH)
                .filter(article -> article.forCustomers() && article.confidence() >= Match.SUPPORTING)
                .limit(SHOWN)
                .toList();
    }

    List<Found> of(List<Passage> passages, List<Match> voters, Instant before) {
        return ranked(passages, voters, before).limit(SHOWN).toList();
    }

    private Stream<Found> ranked(List<Passage> passages, List<Match> voters, Instant before) {
        Map<Long, Double> matches = voters.stream().collect(toMap(Match::ticketId, Match::confidence));
        Map<String, List<Given>> given =
                new TreeMap<>(links.on(matches.keySet(), before).stream().collect(groupingBy(Given::address)));
        Map<Long, List<Given>> linked = new HashMap<>();
        Map<String, Long> loaded = articles.numbersAt(given.keySet().stream()
                .flatMap(address -> Stream.of(address, Address.withoutQuery(address)))
                .toList());
        List<Found> found = new ArrayList<>();
        given.forEach((address, times) -> Optional.ofNullable(loaded.get(address))
                .or(() -> Optional.ofNullable(loaded.get(Address.withoutQuery(address))))
                .ifPresentOrElse(
                        number -> linked.computeIfAbsent(number, first -> new ArrayList<>())
                                .addAll(times),
                        () -> unloaded(address, times, matches).ifPresent(found::add)));
        Map<Long, Passage> best = passages.stream().collect(toMap(Passage::article, passage -> passage));
        List<Long> numbers =
                Stream.concat(best.keySet().stream(), linked.keySet().stream()).toList();
        Map<Long, Integer> ever = articles.timesLinked(numbers, before);
        int most = ever.values().stream().reduce(0, Math::max);
        for (StoredArticle stored : articles.numbered(numbers)) {
            Article article = stored.article();
            List<Given> times = linked.getOrDefault(stored.number(), List.of());
            found.add(new Found(
                    stored.id(),
                    article.title(),
                    article.url(),
                    article.audience() == Article.Audience.CUSTOMERS,
                    List.of(),
                    confidence(
                            best.get(stored.number()),
                            times,
                            matches,
                            (1.0 + ever.getOrDefault(stored.number(), 0)) / (1 + most))));
        }
        return found.stream()
                .filter(article -> article.confidence() >= REMOTE)
                .sorted(Comparator.comparingDouble(Found::confidence).reversed());
    }

    /** Its URL is a ticket's text, so it is offered only if masking finds nothing in it. */
    private Optional<Found> unloaded(String address, List<Given> times, Map<Long, Double> matches) {
        List<Given> inAnswers = times.stream().filter(Given::inAnswer).toList();
        if (inAnswers.size() < 2 || links.customersGiven(address) < KEPT_GIVING) {
            return Optional.empty();
        }
        Given first = inAnswers.get(0);
        String url = first.url().replaceFirst("#(?![/!]).*", "");
        return tickets.find(first.ticketId())
                .filter(stored -> masking.of(stored.ticket()).apply(url).equals(url))
                .map(stored -> new Found(
                        url,
                        address,
                        url,
                        false,
                        List.of(Citation.of(stored)),
                        confidence(null, inAnswers, matches, UNLOADED)));
    }

    /**
     * docs/measurements.md says how the numbers were chosen.
     *
     * @param popularity how often the whole desk has linked it, as a share of its most linked rival
     */
    private static double confidence(
            @Nullable Passage passage, List<Given> times, Map<Long, Double> matches, double popularity) {
        double votes = times.stream()
                .map(Given::ticketId)
                .distinct()
                .mapToDouble(ticket -> Math.sqrt(matches.getOrDefault(ticket, 0.0)))
                .sum();
        double turnout = matches.values().stream().mapToDouble(Math::sqrt).sum();
        // Where few tickets are similar, it says little that none of them links the article.
        double unlinked = 0.007 + 0.12 / Math.pow(1 + turnout, 1.5);
        double text = passage == null ? 1.4 : 5.7 * Math.max(0.25, passage.meaning()) + 1.2 * passage.titles();
        return Match.chance(
                text + Math.log(votes / Math.max(QUORUM, turnout) + unlinked) + 0.3 * Math.log(popularity) - 1.6);
    }
}
