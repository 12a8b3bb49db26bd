package dev.precedent.advice;

import dev.precedent.brief.Brief;
import dev.precedent.brief.BriefLine;
import dev.precedent.brief.Briefs;
import dev.precedent.customer.Customer;
import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchText;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers "what should I do about this?" on request. Recall comes first, and the model sees only what it found. */
@Component
public final class Recommendations {
    private final Recall recall;
    private final EvidenceFinder finder;
    private final Briefs briefs;
    private final Suggester suggester;

    Recommendations(Recall recall, EvidenceFinder finder, Briefs briefs, Suggester suggester) {
        this.recall = recall;
        this.finder = finder;
        this.briefs = briefs;
        this.suggester = suggester;
    }

    public Recommendation from(SearchText problem, @Nullable Customer customer, @Nullable String version) {
        List<Match> matches = recall.similarTo(problem, null, EvidenceFinder.TICKETS);
        Evidence evidence =
                finder.from(matches, Asking.of(customer, null, version, List.of(problem.title(), problem.body())));
        Brief brief = customer == null ? Brief.NONE : briefs.forAdvice(customer);
        return new Reasoning(evidence, suggester.suggest(problem, evidence, brief.of(BriefLine.Part.SET_UP), null))
                .fromMemory(
                        problem,
                        brief.thatMatter(null),
                        matches.stream().mapToDouble(Match::confidence).max().orElse(0));
    }

    /** For comparison: no past ticket, and nothing of the customer. */
    public Recommendation withoutMemory(SearchText problem) {
        return new Reasoning(Evidence.NONE, suggester.suggest(problem, Evidence.NONE, List.of(), null))
                .withoutMemory(problem);
    }
}
