package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.advice.ArticleFinder;
import dev.precedent.advice.Evidence;
import dev.precedent.advice.Recommendation;
import dev.precedent.advice.Recommendations;
import dev.precedent.common.InvalidInput;
import dev.precedent.customer.Customer;
import dev.precedent.fix.Fix;
import dev.precedent.jiraformat.PastedProblem;
import dev.precedent.model.Degraded;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchText;
import dev.precedent.security.Callers;
import dev.precedent.ticket.Citation;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
public class AdviceController {
    public record RecallRequest(
            @Nullable String summary,
            @Nullable String description,
            @Nullable Instant asOf,
            @Nullable Integer limit) {
        public RecallRequest {
            if (limit != null && (limit < 1 || limit > Recall.MAX_LIMIT)) {
                throw new InvalidInput("limit must be from 1 to " + Recall.MAX_LIMIT);
            }
        }
    }

    public record MatchView(String key, double confidence) {}

    public record RecallReply(boolean confident, List<MatchView> matches) {}

    public record RecommendationRequest(
            @Nullable String summary,
            @Nullable String description,
            @Nullable String customer,
            @Nullable String version,
            @Nullable Boolean memory,
            @Nullable Instant asOf) {}

    /** @param confirmed whether it is known to have worked, on at least one of its sources */
    public record AnswerView(String quote, boolean confirmed, List<String> sources) {
        static AnswerView of(Fix fix) {
            return new AnswerView(fix.action(), fix.worked() > 0, FixView.keys(fix.sources()));
        }
    }

    public record ArticleLink(
            String id, String title, @Nullable String url) {
        static ArticleLink of(ArticleFinder.Found article) {
            return new ArticleLink(article.id(), article.title(), article.url());
        }
    }

    /** @param memories the ids by which the experiences behind it are corrected or retired */
    public record FixView(
            String action,
            int worked,
            int failed,
            int partial,
            @Nullable String verification,
            List<String> remarks,
            List<String> sources,
            List<String> memories) {
        static FixView of(Fix fix) {
            return new FixView(
                    fix.action(),
                    fix.worked(),
                    fix.failed(),
                    fix.partial(),
                    fix.verification(),
                    fix.remarks(),
                    keys(fix.sources()),
                    fix.memories());
        }

        static FixView of(Evidence.Tried tried) {
            Fix overall = tried.overall();
            return new FixView(
                    tried.action(),
                    overall == null ? 0 : overall.worked(),
                    Math.max(tried.sources().size(), overall == null ? 0 : overall.failed()),
                    overall == null ? 0 : overall.partial(),
                    null,
                    List.of(),
                    keys(tried.sources()),
                    tried.memories());
        }

        private static List<String> keys(List<Citation> sources) {
            return sources.stream().map(Citation::key).toList();
        }
    }

    /** @param degraded why the model added nothing */
    public record ModelUse(
            @Nullable String name,
            List<Long> prompts,
            @Nullable String degraded) {}

    /** @param avoid includes what is already tried */
    public record RecommendationReply(
            String text,
            boolean precedent,
            List<AnswerView> answers,
            List<ArticleLink> articles,
            @Nullable String draft,
            List<FixView> actions,
            List<FixView> avoid,
            List<FixView> alreadyTried,
            Map<Recommendation.Part, List<Recommendation.Claim>> parts,
            ModelUse model) {}

    private final Recall recall;
    private final Recommendations recommendations;
    private final Reach reach;
    private final CustomerFacing facing;

    AdviceController(Recall recall, Recommendations recommendations, Reach reach, CustomerFacing facing) {
        this.recall = recall;
        this.recommendations = recommendations;
        this.reach = reach;
        this.facing = facing;
    }

    @PostMapping("/recall")
    @Needs(Ability.READ_OWN)
    public RecallReply recall(@RequestBody RecallRequest request) {
        SearchText problem = PastedProblem.of(request.summary(), request.description());
        int limit = requireNonNullElse(request.limit(), 10);
        List<Match> matches = reach.own()
                .map(own -> facing.recall(own, problem, request.asOf(), limit))
                .orElseGet(() -> recall.similarTo(problem, request.asOf(), limit));
        return new RecallReply(
                Match.anyConfident(matches),
                matches.stream()
                        .map(match -> new MatchView(match.key(), match.confidence()))
                        .toList());
    }

    @PostMapping("/recommendations")
    @Needs(Ability.READ_OWN)
    public RecommendationReply recommend(@RequestBody RecommendationRequest request) {
        SearchText problem = PastedProblem.of(request.summary(), request.description());
        Optional<Customer> customer = reach.customer(request.customer());
        boolean memory = requireNonNullElse(request.memory(), true);
        if (Callers.current().isBound()) {
            return facing.recommend(customer.orElseThrow(), problem, memory, request.asOf());
        }
        Recommendation advice = memory
                ? recommendations.from(problem, customer.orElse(null), request.version(), request.asOf())
                : recommendations.withoutMemory(problem);
        Evidence evidence = advice.evidence();
        List<FixView> tried = evidence.alreadyTried().stream().map(FixView::of).toList();
        Degraded failure = advice.model().failure();
        return new RecommendationReply(
                advice.text(),
                evidence.confident(),
                evidence.answers().stream().map(AnswerView::of).toList(),
                evidence.articles().stream().map(ArticleLink::of).toList(),
                advice.draft(),
                evidence.actions().stream().map(FixView::of).toList(),
                Stream.concat(tried.stream(), evidence.avoid().stream().map(FixView::of))
                        .toList(),
                tried,
                advice.parts(),
                new ModelUse(
                        advice.model().model(),
                        advice.model().prompts(),
                        failure == null ? null : failure.getMessage()));
    }
}
