package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.advice.Evidence;
import dev.precedent.advice.Recommendation;
import dev.precedent.advice.Recommendations;
import dev.precedent.common.InvalidInput;
import dev.precedent.customer.Customers;
import dev.precedent.fix.Fix;
import dev.precedent.jiraformat.PastedProblem;
import dev.precedent.model.Degraded;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Citation;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class AdviceController {
    record RecallRequest(
            @Nullable String summary,
            @Nullable String description,
            @Nullable Instant asOf,
            @Nullable Integer limit) {
        RecallRequest {
            if (limit != null && (limit < 1 || limit > Recall.MAX_LIMIT)) {
                throw new InvalidInput("limit must be from 1 to " + Recall.MAX_LIMIT);
            }
        }
    }

    record MatchView(String key, double confidence) {}

    record RecallReply(boolean confident, List<MatchView> matches) {}

    record RecommendationRequest(
            @Nullable String summary,
            @Nullable String description,
            @Nullable String customer,
            @Nullable String version,
            @Nullable Boolean memory) {}

    /** @param memories the ids by which the experiences behind it are corrected or retired */
    record FixView(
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
    record ModelView(
            @Nullable String name,
            List<Long> prompts,
            @Nullable String degraded) {}

    /** @param avoid includes what is already tried */
    record RecommendationReply(
            String text,
            boolean precedent,
            List<FixView> actions,
            List<FixView> avoid,
            List<FixView> alreadyTried,
            Map<Recommendation.Part, List<Recommendation.Claim>> parts,
            ModelView model) {}

    private final Recall recall;
    private final Recommendations recommendations;
    private final Customers customers;

    AdviceController(Recall recall, Recommendations recommendations, Customers customers) {
        this.recall = recall;
        this.recommendations = recommendations;
        this.customers = customers;
    }

    @PostMapping("/recall")
    RecallReply recall(@RequestBody RecallRequest request) {
        List<Match> matches = recall.similarTo(
                PastedProblem.of(request.summary(), request.description()),
                request.asOf(),
                requireNonNullElse(request.limit(), 10));
        return new RecallReply(
                Match.anyConfident(matches),
                matches.stream()
                        .map(match -> new MatchView(match.key(), match.confidence()))
                        .toList());
    }

    @PostMapping("/recommendations")
    RecommendationReply recommend(@RequestBody RecommendationRequest request) {
        SearchText problem = PastedProblem.of(request.summary(), request.description());
        String customer = request.customer();
        Recommendation advice = requireNonNullElse(request.memory(), true)
                ? recommendations.from(
                        problem,
                        customer == null || customer.isBlank() ? null : customers.named(customer),
                        request.version())
                : recommendations.withoutMemory(problem);
        Evidence evidence = advice.evidence();
        List<FixView> tried = evidence.alreadyTried().stream().map(FixView::of).toList();
        Degraded failure = advice.model().failure();
        return new RecommendationReply(
                advice.text(),
                !evidence.precedents().isEmpty(),
                evidence.actions().stream().map(FixView::of).toList(),
                Stream.concat(tried.stream(), evidence.avoid().stream().map(FixView::of))
                        .toList(),
                tried,
                advice.parts(),
                new ModelView(
                        advice.model().model(),
                        advice.model().prompts(),
                        failure == null ? null : failure.getMessage()));
    }
}
