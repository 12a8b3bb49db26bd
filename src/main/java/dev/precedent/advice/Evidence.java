package dev.precedent.advice;

import dev.precedent.fix.Fix;
import dev.precedent.recall.Match;
import dev.precedent.ticket.Citation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What memory holds about a problem.
 *
 * @param confidence from 0 to 1, of the surest ticket, answer or article
 * @param confident whether that is worth a note; if not, only {@code answers} and {@code articles} hold anything
 * @param precedents the tickets that fit, best first
 * @param fixes what was tried on them, best first, less what has failed for this customer
 * @param answers the best three that are at least possibly related
 * @param articles the same
 * @param alreadyTried what has failed for this customer and bears on the problem
 * @param setbacks everything that has failed for this customer, on any problem
 * @param version what a shipped fix means for this customer, if a close match has one
 */
public record Evidence(
        double confidence,
        boolean confident,
        List<Precedent> precedents,
        List<Fix> fixes,
        List<Fix> answers,
        List<ArticleFinder.Found> articles,
        List<Tried> alreadyTried,
        List<String> setbacks,
        @Nullable VersionAdvice version) {
    static final Evidence NONE =
            new Evidence(0, false, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), null);

    /**
     * A similar ticket, in words fit to show beside another customer's.
     *
     * @param standing such as "open" or "fixed in 2.3"
     * @param original the ticket that it duplicates, whose standing is then given
     */
    public record Precedent(
            Citation source,
            String summary,
            String standing,
            boolean fixed,
            @Nullable Citation original) {}

    /**
     * @param sources the customer's own tickets on which it failed
     * @param overall its counts over the similar tickets, if it is among their fixes
     */
    public record Tried(
            String action,
            List<Citation> sources,
            List<String> memories,
            @Nullable Fix overall) {}

    boolean hasTickets() {
        return !precedents.isEmpty() || !fixes.isEmpty();
    }

    public List<Fix> actions() {
        return fixes.stream().filter(fix -> !fix.isToAvoid()).toList();
    }

    /** The answers that are sure enough for a note. */
    public List<Fix> offered() {
        return actions().stream().limit(3).toList();
    }

    /** The articles that are. */
    public List<ArticleFinder.Found> closeArticles() {
        return articles.stream()
                .filter(article -> confident && article.confidence() >= Math.min(Match.SUPPORTING, confidence))
                .toList();
    }

    public List<Fix> avoid() {
        return fixes.stream()
                .filter(Fix::isToAvoid)
                .sorted(Comparator.comparingInt(Fix::failed).reversed())
                .toList();
    }

    /** Every ticket that the evidence names. */
    List<Citation> sources() {
        return Stream.of(
                        Wording.shown(precedents, Wording.PRECEDENTS).stream()
                                .flatMap(precedent -> Stream.concat(
                                        Stream.of(precedent.source()), Stream.ofNullable(precedent.original()))),
                        fixes.stream().flatMap(fix -> fix.sources().stream()),
                        closeArticles().stream().flatMap(article -> article.linkedOn().stream()),
                        Stream.ofNullable(version)
                                .flatMap(advice -> Stream.concat(Stream.of(advice.fix()), advice.told().stream())),
                        alreadyTried.stream()
                                .flatMap(tried -> Stream.concat(
                                        tried.sources().stream(),
                                        Stream.ofNullable(tried.overall()).flatMap(fix -> fix.sources().stream()))))
                .flatMap(citations -> citations)
                .distinct()
                .toList();
    }
}
