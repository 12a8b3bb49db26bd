package dev.precedent.api;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.precedent.access.Forbidden;
import dev.precedent.advice.ArticleFinder;
import dev.precedent.brief.Shareable;
import dev.precedent.customer.Customer;
import dev.precedent.experience.Outcome;
import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.fix.Setbacks;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.MemoryRequest;
import dev.precedent.memory.Remembered;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Comment;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The API's answers to a caller who is bound to one customer. They are built from {@link Shareable} alone. */
@Component
final class CustomerFacing {
    private static final int LINES = 12;
    private static final int SEARCHED = 200;

    private final Shareable shareable;
    private final MemoryRecall memories;
    private final Recall recall;
    private final Setbacks setbacks;
    private final SameFix same;
    private final ArticleFinder articles;

    CustomerFacing(
            Shareable shareable,
            MemoryRecall memories,
            Recall recall,
            Setbacks setbacks,
            SameFix same,
            ArticleFinder articles) {
        this.articles = articles;
        this.shareable = shareable;
        this.memories = memories;
        this.recall = recall;
        this.setbacks = setbacks;
        this.same = same;
    }

    MemoryController.BriefView brief(Customer customer) {
        Stream<MemoryController.LineView> conflicts = shareable.conflicts(customer).stream()
                .map(conflict -> line("CONFLICT: " + conflict.question(), conflict.sources()));
        Stream<MemoryController.LineView> failed = shareable.attempts(customer).stream()
                .filter(attempt -> attempt.outcome() == Outcome.FAILURE)
                .collect(groupingBy(
                        Shareable.Attempt::action,
                        LinkedHashMap::new,
                        Collectors.mapping(attempt -> attempt.ticket().key(), Collectors.toList())))
                .entrySet()
                .stream()
                .limit(LINES / 3)
                .map(tried -> new MemoryController.LineView(
                        "Already tried, and failed: " + tried.getKey(), tried.getValue(), List.of()));
        Stream<Remembered> known = Stream.of(
                        shareable.memories(customer, Memory.Type.PROMISE).stream()
                                .filter(found -> found.memory().isOpenPromise()),
                        shareable.facts(customer).stream(),
                        shareable.memories(customer, Memory.Type.POLICY).stream())
                .flatMap(found -> found);
        return new MemoryController.BriefView(
                customer.id(),
                customer.name(),
                Stream.of(
                                conflicts,
                                failed,
                                known.map(found -> line(
                                        found.memory().text(),
                                        List.of(found.memory().source()))))
                        .flatMap(lines -> lines)
                        .limit(LINES)
                        .toList(),
                List.of());
    }

    List<MemoryView> memories(Customer customer, Set<Memory.Type> types, String query, int limit) {
        List<MemoryView> found = memories.recall(customer, types, query, false, SEARCHED).stream()
                .filter(Shareable::is)
                .map(MemoryView::forCustomer)
                .toList();
        return query.isBlank()
                ? found.subList(Math.max(0, found.size() - limit), found.size())
                : found.subList(0, Math.min(limit, found.size()));
    }

    /** Among their own tickets. */
    List<Match> recall(Customer customer, SearchText problem, @Nullable Instant asOf, int limit) {
        return recall.among(shareable.tickets(customer), problem, asOf).stream()
                .limit(limit)
                .toList();
    }

    AdviceController.RecommendationReply recommend(
            Customer customer, SearchText problem, boolean memory, @Nullable Instant asOf) {
        Set<String> similar = memory
                ? Match.fitting(recall(customer, problem, asOf, Recall.MAX_LIMIT)).stream()
                        .map(Match::key)
                        .collect(toSet())
                : Set.of();
        List<Shareable.Attempt> attempts = shareable.attempts(customer).stream()
                .filter(attempt -> similar.contains(attempt.ticket().key()))
                .toList();
        List<String> failures = setbacks.of(customer).stream().map(Fix::action).toList();
        List<AdviceController.FixView> worked = attempts.stream()
                .filter(attempt -> attempt.outcome() == Outcome.SUCCESS
                        && failures.stream().noneMatch(failure -> same.repeats(attempt.action(), failure)))
                .map(CustomerFacing::view)
                .toList();
        List<AdviceController.FixView> failed = attempts.stream()
                .filter(attempt -> attempt.outcome() == Outcome.FAILURE)
                .map(CustomerFacing::view)
                .toList();
        String text = Stream.concat(
                        worked.stream().map(fix -> "Worked for you before: " + fix.action() + " " + fix.sources()),
                        failed.stream().map(fix -> "Already tried, and failed: " + fix.action() + " " + fix.sources()))
                .reduce((earlier, next) -> earlier + "\n" + next)
                .orElse("None of your earlier tickets shows a fix for this.");
        return new AdviceController.RecommendationReply(
                text,
                !similar.isEmpty(),
                worked.stream()
                        .limit(3)
                        .map(fix -> new AdviceController.AnswerView(fix.action(), true, fix.sources()))
                        .toList(),
                articles.forCustomers(memory ? recall.passagesLike(problem) : List.of()).stream()
                        .map(AdviceController.ArticleLink::of)
                        .toList(),
                null,
                worked,
                failed,
                failed,
                Map.of(),
                new AdviceController.ModelUse(null, List.of(), null));
    }

    static TicketController.TicketView ticket(TicketController.TicketView whole) {
        return new TicketController.TicketView(
                whole.key(),
                whole.summary(),
                whole.description(),
                whole.customer(),
                whole.customerName(),
                whole.created(),
                whole.status(),
                null,
                whole.version(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false,
                whole.comments().stream()
                        .filter(comment -> comment.fromCustomer() || comment.visibility() == Comment.Visibility.PUBLIC)
                        .toList(),
                null,
                List.of(),
                List.of(),
                null);
    }

    /** A program that faces a customer can pass on what they said, but cannot decide or promise for the desk. */
    static MemoryRequest retainable(MemoryRequest request, Customer customer) {
        boolean theirs = request.type() == Memory.Type.FACT
                || request.type() == Memory.Type.TURN
                || (request.type() == Memory.Type.PROMISE && request.side() == Memory.Side.CUSTOMER);
        if (!theirs) {
            throw new Forbidden(
                    "A token that is bound to a customer may retain facts, turns and the customer's own promises.");
        }
        return new MemoryRequest(
                customer.id(),
                request.type(),
                request.text(),
                null,
                null,
                false,
                request.topic(),
                request.value(),
                null,
                request.side(),
                request.due(),
                null,
                request.by());
    }

    private static AdviceController.FixView view(Shareable.Attempt attempt) {
        int worked = attempt.outcome() == Outcome.SUCCESS ? 1 : 0;
        return new AdviceController.FixView(
                attempt.action(),
                worked,
                1 - worked,
                0,
                null,
                List.of(),
                List.of(attempt.ticket().key()),
                List.of());
    }

    private static MemoryController.LineView line(String text, List<Memory.Source> sources) {
        return new MemoryController.LineView(
                text, sources.stream().map(MemoryView::shareableName).distinct().toList(), List.of());
    }
}
