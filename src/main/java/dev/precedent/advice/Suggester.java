package dev.precedent.advice;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.common.Resources;
import dev.precedent.search.SearchText;
import dev.precedent.text.Line;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Disclosure;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Has the language model word a recommendation, and keeps only what it ties to the evidence. */
@Component
final class Suggester {
    private static final Pattern KEY = Pattern.compile("(?i)\\b[A-Z][A-Z0-9_]+-\\d+\\b");
    private static final Pattern FIXED_IN = Pattern.compile(
            "(?i)\\b(?:fixed|resolved|shipped|released|upgrad\\w+) (?:in|with|by|to) (?:version |release |v)?(\\d+(?:\\.\\d+)+)");
    private static final Pattern THINKING = Pattern.compile("(?s)^.*</think>|<think>.*");
    private static final int LONGEST = 500;

    private final LanguageModel model;
    private final String withEvidence = Resources.text("prompts/recommend.txt");
    private final String withoutEvidence = Resources.text("prompts/recommend-without-memory.txt");

    Suggester(LanguageModel model) {
        this.model = model;
    }

    Optional<String> suggest(SearchText problem, Evidence evidence) {
        if (evidence.precedents().isEmpty()) {
            return Optional.empty();
        }
        String facts = Line.plain(Wording.evidence(evidence));
        List<String> keys =
                evidence.sources().stream().map(Evidence.Source::key).toList();
        return ask(withEvidence, problem, facts)
                .map(answer -> grounded(answer, facts, keys))
                .filter(answer -> keys.stream().anyMatch(key -> names(answer, key)));
    }

    /** What the model says with no memory, for comparison. */
    Optional<String> guess(SearchText problem) {
        return ask(withoutEvidence, problem, "")
                .map(answer -> grounded(answer, "", List.of()))
                .filter(answer -> !answer.isEmpty());
    }

    private Optional<String> ask(String instructions, SearchText problem, String facts) {
        // As JSON, so that nothing in a ticket can pose as a part of the prompt.
        ObjectNode material = Json.object();
        material.putObject("ticket")
                .put("summary", Disclosure.withoutContactDetails(problem.title()))
                .put(
                        "description",
                        Excerpt.head(Disclosure.withoutContactDetails(Prose.withShortCode(problem.body(), 6)), 2000));
        facts.lines().forEach(material.putArray("evidence")::add);
        return model.answer(new LanguageModel.Prompt(instructions, Json.write(material)));
    }

    /** Drops each sentence that names a ticket, or a fixing version, that the evidence does not. */
    private static String grounded(String answer, String facts, List<String> keys) {
        return Excerpt.of(
                Prose.sentences(THINKING.matcher(answer).replaceAll("")).stream()
                        .filter(sentence -> KEY.matcher(sentence)
                                .results()
                                .map(MatchResult::group)
                                .allMatch(key -> keys.contains(key) || names(facts, key)))
                        .filter(sentence ->
                                FIXED_IN.matcher(sentence).results().allMatch(claim -> names(facts, claim.group(1))))
                        .collect(joining(" ")),
                LONGEST);
    }

    private static boolean names(String text, String word) {
        return Pattern.compile("(?<![\\w.-])" + Pattern.quote(word) + "(?!\\w|\\.\\d)")
                .matcher(text)
                .find();
    }
}
