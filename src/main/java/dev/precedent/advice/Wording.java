package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays evidence out as the few lines that an agent reads. */
final class Wording {
    private static final int TICKETS = 3;
    private static final int ACTIONS = 2;
    private static final int WARNINGS = 2;
    private static final int CITATIONS = 4;

    private Wording() {}

    /** The evidence, then the model's suggestion, marked as such. */
    static List<Line> advice(Evidence evidence, Optional<String> suggestion) {
        List<Line> lines = new ArrayList<>(evidence(evidence));
        suggestion.ifPresent(text -> lines.add(
                Line.start().strong("Suggested by the language model:").text(" " + text)));
        return List.copyOf(lines);
    }

    static List<Line> evidence(Evidence evidence) {
        List<Line> lines = new ArrayList<>();
        evidence.actions().stream().limit(ACTIONS).map(Wording::action).forEach(lines::add);
        evidence.avoid().stream().limit(WARNINGS).map(Wording::warning).forEach(lines::add);
        int found = evidence.precedents().size();
        if (found > 0) {
            lines.add(Line.start().strong(found == 1 ? "Similar ticket:" : "Similar tickets:"));
            shown(evidence.precedents()).stream().map(Wording::precedent).forEach(lines::add);
        }
        return lines;
    }

    /** The best few; a shipped fix further down takes the last place, since it is what the agent most needs. */
    private static List<Evidence.Precedent> shown(List<Evidence.Precedent> all) {
        List<Evidence.Precedent> shown = new ArrayList<>(all.subList(0, Math.min(TICKETS, all.size())));
        all.stream()
                .filter(Evidence.Precedent::fixed)
                .findFirst()
                .filter(fixed -> !shown.contains(fixed))
                .ifPresent(fixed -> shown.set(TICKETS - 1, fixed));
        return shown;
    }

    private static Line action(Fix fix) {
        String label = fix.tried() == 0
                ? "Tried, result not confirmed:"
                : fix.worked() == 0
                        ? "Helped in part (%d of %d):".formatted(fix.partial(), fix.tried())
                        : "Worked (%d of %d):".formatted(fix.worked(), fix.tried());
        Line line = Line.start().strong(label).text(" " + sentence(fix.action()));
        if (fix.verification() != null && fix.worked() > 0) {
            line = line.text(" Seen: \"" + Excerpt.of(fix.verification(), 120) + "\"");
        }
        return cited(line, fix);
    }

    private static Line warning(Fix fix) {
        String label = "Did not work (failed %d of %d):".formatted(fix.failed(), fix.tried());
        return cited(Line.start().strong(label).text(" " + sentence(fix.action())), fix);
    }

    private static Line precedent(Evidence.Precedent precedent) {
        Line line = cite(Line.item(), precedent.source()).text(" " + Excerpt.of(precedent.summary(), 110) + " (");
        if (precedent.original() != null) {
            line = cite(line.text("duplicate of "), precedent.original()).text(", ");
        }
        return line.text(precedent.standing() + ")");
    }

    private static Line cited(Line start, Fix fix) {
        Line line = start;
        for (int i = 0; i < Math.min(CITATIONS, fix.sources().size()); i++) {
            line = cite(line.text(i == 0 ? " (" : ", "), fix.sources().get(i));
        }
        int more = fix.sources().size() - CITATIONS;
        return line.text(more > 0 ? " and " + more + " more)" : ")");
    }

    private static Line cite(Line line, Evidence.Source source) {
        return line.ticket(source.key(), source.inJira());
    }

    private static String sentence(String action) {
        String text = Excerpt.of(action, 220);
        return text.matches("(?s).*[.!?…]") ? text : text + ".";
    }
}
