package dev.precedent.advice;

import dev.precedent.brief.BriefLine;
import dev.precedent.common.Excerpt;
import dev.precedent.fix.Fix;
import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays a draft out in about ten lines, and those of its best answer. */
final class NoteLayout {
    private static final int LINES = 11;
    private static final int TICKETS = 3;
    private static final int OF_A_KIND = 2;
    private static final int ABOUT_CUSTOMER = 3;

    private static final String RECORD_A_FIX =
            "To record a fix, comment internally: /precedent worked, and what you did.";

    private NoteLayout() {}

    /** No lines if nothing fits. */
    static List<Line> of(Draft draft, NoteItems.Numbering numbers) {
        if (draft.isEmpty()) {
            return List.of();
        }
        Evidence evidence = draft.evidence();
        // After "no help", only an answer that has worked is worth another word.
        List<Fix> answers = evidence.offered().stream()
                .filter(fix -> !draft.dismissed() || fix.worked() > 0)
                .toList();
        if (draft.dismissed() && answers.isEmpty()) {
            return List.of(
                    Line.start().strong(Note.MARK).text(": recorded as no help, and withdrawn."),
                    Line.start().text(answer(draft.command()) + RECORD_A_FIX));
        }
        List<Line> lines = new ArrayList<>(
                List.of(Line.start().strong(Note.MARK).text(": from past tickets that read like this one.")));
        Stream.ofNullable(evidence.version()).forEach(advice -> lines.addAll(advice.lines()));
        int opening = lines.size();
        List<Line> best = answers.stream()
                .limit(1)
                .flatMap(fix -> Wording.inFull(fix).stream())
                .toList();
        for (Fix fix : answers) {
            lines.add(
                    numbered(numbers.of(fix.wordings()), lines.size() == opening ? best.get(0) : Wording.action(fix)));
        }
        evidence.alreadyTried().stream()
                .limit(OF_A_KIND)
                .forEach(tried -> lines.add(numbered(numbers.of(wordings(tried)), Wording.tried(tried))));
        evidence.avoid().stream()
                .limit(evidence.alreadyTried().isEmpty() ? OF_A_KIND : 1)
                .forEach(fix -> lines.add(numbered(numbers.of(fix.wordings()), Wording.warning(fix))));
        boolean hasNumbers = lines.size() > opening;
        evidence.closeArticles().stream().limit(OF_A_KIND).map(Wording::article).forEach(lines::add);

        List<Line> end = new ArrayList<>(
                BriefLine.within(Math.max(1, Math.min(ABOUT_CUSTOMER, LINES - lines.size() - 3)), draft.about())
                        .stream()
                        .map(BriefLine::line)
                        .toList());
        Suggestion suggestion = draft.suggestion();
        if (suggestion != null) {
            List<Citation> cited = evidence.sources().stream()
                    .filter(source -> suggestion.action().sources().contains(source.key())
                            && !suggestion.action().text().contains(source.key()))
                    .toList();
            end.add(Wording.cited(
                    Line.start()
                            .strong("Suggested by the language model:")
                            .text(" " + suggestion.action().text()),
                    cited));
        }
        end.add(Line.start()
                .text(answer(draft.command())
                        + (hasNumbers
                                ? "To record a result, comment internally: /precedent worked N, /precedent failed N and what you saw, or /precedent unhelpful."
                                : RECORD_A_FIX)));

        List<Evidence.Precedent> shown = Wording.shown(
                evidence.precedents(), Math.max(1, Math.min(TICKETS, LINES - lines.size() - end.size() - 1)));
        if (shown.size() == 1) {
            lines.add(Line.start().strong("Similar ticket:").text(" ").then(Wording.precedent(shown.get(0))));
        } else if (!shown.isEmpty()) {
            lines.add(Line.start().strong("Similar tickets:"));
            shown.forEach(precedent -> lines.add(Line.item().then(Wording.precedent(precedent))));
        }
        lines.addAll(end);
        if (best.size() > 1) {
            lines.addAll(opening + 1, best.subList(1, best.size()));
        }
        return List.copyOf(lines);
    }

    private static List<String> wordings(Evidence.Tried tried) {
        return Stream.concat(
                        Stream.of(tried.action()),
                        Stream.ofNullable(tried.overall()).flatMap(fix -> fix.wordings().stream()))
                .toList();
    }

    private static Line numbered(int number, Line line) {
        return Line.start().text(number + ". ").then(line);
    }

    private static String answer(Commands.@Nullable Command command) {
        if (command == null) {
            return "";
        }
        String said = Excerpt.of(command.text().replaceFirst("^\\S+\\s*", ""), 60);
        return command.problem() == null
                ? "Recorded: \"" + said + "\". "
                : "Not recorded: \"" + said + "\"; " + command.problem() + ". ";
    }
}
