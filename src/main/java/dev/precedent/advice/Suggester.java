package dev.precedent.advice;

import dev.precedent.brief.BriefLine;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.fix.SameFix;
import dev.precedent.model.Answer;
import dev.precedent.model.Asker;
import dev.precedent.model.Material;
import dev.precedent.model.Question;
import dev.precedent.search.SearchText;
import dev.precedent.text.Line;
import dev.precedent.text.Logs;
import dev.precedent.ticket.Citation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Has the language model word a recommendation from the evidence, or guess where there is none. */
@Component
final class Suggester {
    private static final int LONGEST_ANSWER = 500;

    private final Question.Form<Suggestion> fromEvidence =
            new Question.Form<>("recommend", "suggestion", Suggestion.class, LONGEST_ANSWER);
    private final Question.Form<Suggestion> guess =
            new Question.Form<>("guess", "suggestion", Suggestion.class, LONGEST_ANSWER);
    private final Asker asker;
    private final SameFix same;

    Suggester(Asker asker, SameFix same) {
        this.asker = asker;
        this.same = same;
    }

    /** @param setUp what the customer runs; the model is told nothing else about them */
    Answer<Suggestion> suggest(SearchText problem, Evidence evidence, List<BriefLine> setUp, @Nullable Citation own) {
        Grounding grounding = new Grounding(evidence, same);
        List<Long> quoted = Stream.of(
                        evidence.sources().stream(),
                        setUp.stream().flatMap(line -> line.tickets().stream()),
                        Stream.ofNullable(own))
                .flatMap(citations -> citations)
                .map(Citation::id)
                .filter(id -> id > 0)
                .toList();
        Answer<Suggestion> answer = asker.ask(new Question<>(
                !evidence.hasTickets() ? guess : fromEvidence,
                room -> material(problem, evidence, setUp, room),
                quoted,
                own == null || own.id() <= 0,
                false,
                grounding::objection));
        Suggestion said = answer.value();
        return said == null ? answer : new Answer<>(grounding.of(said), answer.model(), answer.prompts(), null);
    }

    private static ObjectNode material(SearchText problem, Evidence evidence, List<BriefLine> setUp, int room) {
        ObjectNode material = Json.object();
        material.putObject("ticket")
                .put("summary", Material.of(problem.title(), Math.min(300, room / 5)))
                .put(
                        "description",
                        Material.of(Excerpt.head(Logs.shortened(problem.body()), 20_000), Math.min(2000, room / 4)));
        if (evidence.hasTickets()) {
            ArrayNode lines = material.putArray("evidence");
            int left = room / 2;
            for (String line : Line.plain(Wording.evidence(evidence)).lines().toList()) {
                left -= line.length();
                if (left >= 0 || lines.isEmpty()) {
                    lines.add(line);
                }
            }
        }
        // Without the keys, which are no evidence for a fix.
        setUp.forEach(line ->
                material.put("customer", Material.of(line.text().replaceAll(" \\([^()]*\\)", ""), room / 10)));
        return material;
    }
}
