package dev.precedent.advice;

import dev.precedent.advice.Recommendation.Claim;
import dev.precedent.advice.Recommendation.Part;
import dev.precedent.brief.BriefLine;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Plural;
import dev.precedent.fix.Fix;
import dev.precedent.memory.Memory;
import dev.precedent.model.Answer;
import dev.precedent.search.SearchText;
import dev.precedent.text.Line;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the six parts of a recommendation: first what the evidence supports, then what the model adds. */
final class Reasoning {
    private static final double CLOSE_MATCH = 0.7;

    private final Evidence evidence;
    private final Answer<Suggestion> model;
    private final @Nullable String draft;
    private final Map<Part, List<Claim>> parts = new EnumMap<>(Part.class);

    Reasoning(Evidence evidence, Answer<Suggestion> model, @Nullable String draft) {
        this.draft = draft;
        this.evidence = evidence;
        this.model = model;
    }

    Recommendation fromMemory(SearchText problem, List<BriefLine> customer) {
        restate(problem);
        customer.forEach(line -> add(
                Part.UNDERSTANDING,
                line.text(),
                Claim.Basis.EVIDENCE,
                line.sources().stream().map(Memory.Source::name).distinct().toList()));
        if (!evidence.confident()) {
            say(Part.EXPERIENCE, "No precedent: no past ticket is like this one.");
            evidence.answers()
                    .forEach(fix -> cite(
                            Part.EXPERIENCE, "Possibly related: " + Wording.sentence(fix.action()), fix.witnesses()));
            evidence.articles()
                    .forEach(article -> say(Part.EXPERIENCE, "Possibly related article: " + article.title()));
            return unfounded();
        }
        List<String> keys = evidence.sources().stream().map(Citation::key).toList();
        Wording.evidence(evidence)
                .forEach(line -> add(
                        Part.EXPERIENCE,
                        Line.plain(List.of(line)),
                        Claim.Basis.EVIDENCE,
                        line.parts().stream()
                                .map(Line.Part::text)
                                .filter(keys::contains)
                                .toList()));
        Optional<Fix> best = evidence.actions().stream().findFirst();
        Optional<VersionAdvice> shipped = Optional.ofNullable(evidence.version());
        shipped.ifPresent(this::recommend);
        best.ifPresent(fix -> recommend(fix));
        if (best.isEmpty() && shipped.isEmpty() && !evidence.closeArticles().isEmpty()) {
            say(
                    Part.ACTION,
                    "Read the article \"" + evidence.closeArticles().get(0).title() + "\".");
            say(Part.WHY, "No similar ticket has an answer, but the article is about this problem.");
        } else if (best.isEmpty() && shipped.isEmpty()) {
            say(Part.ACTION, "Memory has no fix to offer. Read the similar tickets, and skip what failed.");
            say(
                    Part.WHY,
                    evidence.avoid().isEmpty() && evidence.alreadyTried().isEmpty()
                            ? "No similar ticket records an action that worked."
                            : "What was tried on similar tickets failed, there or for this customer.");
        }
        if (best.isEmpty()) {
            say(
                    Part.CONFIDENCE,
                    shipped.isPresent()
                            ? "Medium: it rests on a ticket that reads like this one, and may have another cause."
                            : "Low: no similar ticket has a usable fix.");
        }
        return finished();
    }

    Recommendation withoutMemory(SearchText problem) {
        restate(problem);
        say(Part.EXPERIENCE, "Memory is off: no past ticket was looked at.");
        return unfounded();
    }

    private void restate(SearchText problem) {
        say(
                Part.UNDERSTANDING,
                "Reported: \"" + Excerpt.of(problem.title().isBlank() ? Prose.of(problem.body()) : problem.title(), 200)
                        + "\"");
    }

    private Recommendation unfounded() {
        say(
                Part.ACTION,
                "Treat it as a new problem: get the steps to reproduce it, the version and any error message.");
        say(Part.WHY, "There is no evidence to go on.");
        say(Part.CONFIDENCE, "None: nothing here rests on this desk's experience.");
        return finished();
    }

    private void recommend(Fix fix) {
        cite(
                Part.ACTION,
                fix.action().length() < 200 && fix.action().lines().count() == 1
                        ? Wording.sentence(fix.action())
                        : fix.action(),
                fix.witnesses());
        cite(
                Part.WHY,
                fix.worked() + fix.partial() == 0
                        ? "It was the answer on " + Plural.of(fix.sources().size(), "similar ticket")
                                + ", though nobody reported the result."
                        : "It %s on %d of the %s where it was tried."
                                .formatted(
                                        fix.worked() > 0 ? "worked" : "helped in part",
                                        fix.worked() > 0 ? fix.worked() : fix.partial(),
                                        Plural.of(fix.tried(), "similar ticket")),
                fix.sources());
        boolean proven = fix.worked() >= 3 && fix.worked() >= 3 * fix.failed();
        say(
                Part.CONFIDENCE,
                fix.worked() == 0
                        ? "Low: nobody has confirmed that it works."
                        : proven && evidence.confidence() >= CLOSE_MATCH
                                ? "High: the tickets are much alike, and it has worked repeatedly."
                                : proven
                                        ? "Medium: it has worked repeatedly, but the tickets are only somewhat alike."
                                        : fix.failed() > 0
                                                ? "Medium: it has also failed, on " + Plural.of(fix.failed(), "ticket")
                                                        + "."
                                                : "Medium: it rests on only " + Plural.of(fix.worked(), "ticket")
                                                        + ".");
        say(Part.CONFIDENCE, "Tickets that read alike can have different causes.");
        if (fix.verification() != null && fix.worked() > 0) {
            cite(
                    Part.VERIFY,
                    "Before, success looked like this: \"" + Excerpt.of(fix.verification(), 200) + "\"",
                    fix.witnesses());
        }
    }

    private void recommend(VersionAdvice advice) {
        add(
                Part.ACTION,
                Line.plain(List.of(advice.line())),
                Claim.Basis.EVIDENCE,
                List.of(advice.fix().key()));
        cite(Part.WHY, "The fix for a ticket that reads like this one has shipped.", List.of(advice.fix()));
    }

    private Recommendation finished() {
        say(Part.VERIFY, "Have the customer repeat what failed, and record the outcome.");
        Suggestion said = model.value();
        if (said != null) {
            suggest(Part.UNDERSTANDING, said.understanding(), List.of());
            suggest(Part.ACTION, said.action().text(), said.action().sources());
            suggest(Part.WHY, said.why().text(), said.why().sources());
            suggest(Part.CONFIDENCE, said.limits(), List.of());
            suggest(Part.VERIFY, said.verify(), List.of());
        } else if (model.failure() != null) {
            say(
                    Part.CONFIDENCE,
                    "The language model added nothing: " + model.failure().getMessage() + ".");
        }
        return new Recommendation(parts, evidence, model, draft);
    }

    private void suggest(Part part, String text, List<String> sources) {
        List<String> unnamed =
                sources.stream().filter(key -> !text.contains(key)).toList();
        if (!text.isEmpty()) {
            add(
                    part,
                    text + (unnamed.isEmpty() ? "" : " (" + String.join(", ", unnamed) + ")"),
                    Claim.Basis.SUGGESTION,
                    sources);
        }
    }

    private void cite(Part part, String text, List<Citation> sources) {
        add(
                part,
                Line.plain(List.of(Wording.cited(Line.start().text(text), sources))),
                Claim.Basis.EVIDENCE,
                sources.stream().map(Citation::key).toList());
    }

    private void say(Part part, String text) {
        add(part, text, Claim.Basis.RULES, List.of());
    }

    private void add(Part part, String text, Claim.Basis basis, List<String> sources) {
        parts.computeIfAbsent(part, first -> new ArrayList<>()).add(new Claim(text, basis, sources));
    }
}
