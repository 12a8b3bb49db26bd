package dev.precedent.advice;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Answer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The full answer, in six parts.
 *
 * @param model what came of asking the language model
 * @param draft a reply for the agent to edit, if anything public fits
 */
public record Recommendation(
        Map<Part, List<Claim>> parts,
        Evidence evidence,
        Answer<Suggestion> model,
        @Nullable String draft) {
    public enum Part {
        UNDERSTANDING("Understanding"),
        EXPERIENCE("Previous experience"),
        ACTION("Recommended action"),
        WHY("Why"),
        CONFIDENCE("Confidence and limitations"),
        VERIFY("How to verify");

        private final String heading;

        Part(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }
    }

    /** @param sources ticket keys, or the source that a retained memory was given */
    public record Claim(String text, Basis basis, List<String> sources) {
        public enum Basis {
            /** Memory holds it. */
            EVIDENCE,
            /** The hub's own words about the question or the evidence. */
            RULES,
            /** The language model's words. */
            SUGGESTION
        }
    }

    public String text() {
        return Stream.of(Part.values())
                .map(part -> parts.getOrDefault(part, List.of()).stream()
                        .map(claim -> "\n- "
                                + (claim.basis() == Claim.Basis.SUGGESTION ? "Suggested by the language model: " : "")
                                + claim.text())
                        .collect(joining("", part.heading + ":", "")))
                .collect(joining("\n"));
    }
}
