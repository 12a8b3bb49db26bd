package dev.precedent.advice;

import dev.precedent.recall.Recall;
import dev.precedent.search.SearchText;
import dev.precedent.text.Line;
import org.springframework.stereotype.Component;

/** Answers "what should I do about this?" on request. */
@Component
public final class Recommendations {
    private static final String NO_PRECEDENT = "No precedent: no past ticket is like this one.";
    private static final String NO_MEMORY = "Memory is off, and no language model answered.";

    public record Recommendation(String text, Evidence evidence) {}

    private final Recall recall;
    private final EvidenceFinder finder;
    private final Suggester suggester;

    Recommendations(Recall recall, EvidenceFinder finder, Suggester suggester) {
        this.recall = recall;
        this.finder = finder;
        this.suggester = suggester;
    }

    public Recommendation from(SearchText problem) {
        Evidence evidence = finder.from(recall.similarTo(problem, null, EvidenceFinder.TICKETS));
        String text = Line.plain(Wording.advice(evidence, suggester.suggest(problem, evidence)));
        return new Recommendation(text.isEmpty() ? NO_PRECEDENT : text, evidence);
    }

    public Recommendation withoutMemory(SearchText problem) {
        String text = Line.plain(Wording.advice(Evidence.NONE, suggester.guess(problem)));
        return new Recommendation(text.isEmpty() ? NO_MEMORY : text, Evidence.NONE);
    }
}
