package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.fix.Fix;
import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Puts each piece of evidence into one line. */
final class Wording {
    private static final int CITATIONS = 4;

    private Wording() {}

    /** More of it than a note has room for. */
    static List<Line> evidence(Evidence evidence) {
        return Stream.of(
                        Stream.ofNullable(evidence.version()).flatMap(advice -> advice.lines().stream()),
                        evidence.alreadyTried().stream().limit(5).map(Wording::tried),
                        evidence.actions().stream().limit(4).map(Wording::action),
                        evidence.avoid().stream().limit(4).map(Wording::warning),
                        shown(evidence.precedents(), 5).stream()
                                .map(precedent ->
                                        Line.start().text("Similar ticket: ").then(precedent(precedent))))
                .flatMap(lines -> lines)
                .toList();
    }

    /** The best few; a shipped fix further down takes the last place, since it is what the agent most needs. */
    static List<Evidence.Precedent> shown(List<Evidence.Precedent> all, int room) {
        List<Evidence.Precedent> shown = new ArrayList<>(all.subList(0, Math.min(room, all.size())));
        all.stream()
                .filter(Evidence.Precedent::fixed)
                .findFirst()
                .filter(fixed -> !shown.contains(fixed))
                .ifPresent(fixed -> shown.set(room - 1, fixed));
        return shown;
    }

    static Line action(Fix fix) {
        String label = fix.tried() == 0
                ? "Tried, result not confirmed:"
                : fix.worked() == 0
                        ? "Helped in part (%d of %d):".formatted(fix.partial(), fix.tried())
                        : "Worked (%d of %d):".formatted(fix.worked(), fix.tried());
        Line line = Line.start().strong(label).text(" " + sentence(fix.action()));
        if (fix.verification() != null && fix.worked() > 0) {
            line = line.text(" Seen: \"" + Excerpt.of(fix.verification(), 120) + "\"");
        }
        return cited(remarked(line, fix), fix.witnesses());
    }

    static Line warning(Fix fix) {
        String label = "Did not work (failed %d of %d):".formatted(fix.failed(), fix.tried());
        return cited(remarked(Line.start().strong(label).text(" " + sentence(fix.action())), fix), fix.witnesses());
    }

    static Line tried(Evidence.Tried tried) {
        Line line = cited(
                Line.start()
                        .strong("Already tried, and failed for this customer:")
                        .text(" " + sentence(tried.action())),
                tried.sources());
        Fix overall = tried.overall();
        return overall == null || overall.worked() == 0
                ? line
                : line.text(
                        " On similar tickets it worked %d of %d times.".formatted(overall.worked(), overall.tried()));
    }

    static Line precedent(Evidence.Precedent precedent) {
        Line line = cite(Line.start(), precedent.source()).text(" " + Excerpt.of(precedent.summary(), 110) + " (");
        if (precedent.original() != null) {
            line = cite(line.text("duplicate of "), precedent.original()).text(", ");
        }
        return line.text(precedent.standing() + ")");
    }

    static Line cited(Line start, List<Citation> sources) {
        Line line = start;
        for (int i = 0; i < Math.min(CITATIONS, sources.size()); i++) {
            line = cite(line.text(i == 0 ? " (" : ", "), sources.get(i));
        }
        int more = sources.size() - CITATIONS;
        return sources.isEmpty() ? line : line.text(more > 0 ? " and " + more + " more)" : ")");
    }

    static String sentence(String action) {
        String text = Excerpt.of(action, 220);
        return text.matches("(?s).*[.!?…]") ? text : text + ".";
    }

    private static Line remarked(Line line, Fix fix) {
        return fix.remarks().isEmpty()
                ? line
                : line.text(" Remark: \"" + Excerpt.of(String.join(" ", fix.remarks()), 200) + "\"");
    }

    private static Line cite(Line line, Citation source) {
        return line.ticket(source.key(), source.inJira());
    }
}
