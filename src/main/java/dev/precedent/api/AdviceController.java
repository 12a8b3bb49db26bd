package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.advice.Evidence;
import dev.precedent.advice.Fix;
import dev.precedent.advice.Recommendations;
import dev.precedent.common.InvalidInput;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchText;
import java.time.Instant;
import java.util.List;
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
            @Nullable Boolean memory) {}

    record FixView(
            String action,
            int worked,
            int failed,
            int partial,
            @Nullable String verification,
            List<String> sources) {}

    record RecommendationReply(String text, List<FixView> actions, List<FixView> avoid) {}

    private final Recall recall;
    private final Recommendations recommendations;

    AdviceController(Recall recall, Recommendations recommendations) {
        this.recall = recall;
        this.recommendations = recommendations;
    }

    @PostMapping("/recall")
    RecallReply recall(@RequestBody RecallRequest request) {
        List<Match> matches = recall.similarTo(
                problem(request.summary(), request.description()),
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
        SearchText problem = problem(request.summary(), request.description());
        var advice = requireNonNullElse(request.memory(), true)
                ? recommendations.from(problem)
                : recommendations.withoutMemory(problem);
        return new RecommendationReply(
                advice.text(),
                views(advice.evidence().actions()),
                views(advice.evidence().avoid()));
    }

    /** Real tickets can have an empty summary, so a description alone will do. */
    private static SearchText problem(@Nullable String summary, @Nullable String description) {
        SearchText problem = new SearchText(requireNonNullElse(summary, ""), requireNonNullElse(description, ""));
        if (summary == null || (problem.title().isBlank() && problem.body().isBlank())) {
            throw new InvalidInput("summary is required");
        }
        return problem;
    }

    private static List<FixView> views(List<Fix> fixes) {
        return fixes.stream()
                .map(fix -> new FixView(
                        fix.action(),
                        fix.worked(),
                        fix.failed(),
                        fix.partial(),
                        fix.verification(),
                        fix.sources().stream().map(Evidence.Source::key).toList()))
                .toList();
    }
}
