package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.fix.Fix;
import dev.precedent.reading.Quote;
import dev.precedent.text.Line;
import dev.precedent.text.Markup;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Puts each piece of evidence into words. */
final class Wording {
    static final int PRECEDENTS = 5;

    private static final int CITATIONS = 4;

    /** The characters of an answer that stands on one line, and the characters and lines of one that is shown in full. */
    private static final int BRIEF = 240;

    private static final int FULL = 1000;
    private static final int FULL_LINES = 12;

    private Wording() {}

    /** More of it than a note has room for. */
    static List<Line> evidence(Evidence evidence) {
        return Stream.of(
                        Stream.ofNullable(evidence.version()).flatMap(advice -> advice.lines().stream()),
                        evidence.alreadyTried().stream().limit(5).map(Wording::tried),
                        evidence.actions().stream().limit(4).map(Wording::action),
                        evidence.avoid().stream().limit(4).map(Wording::warning),
                        evidence.closeArticles().stream().map(Wording::article),
                        shown(evidence.precedents(), PRECEDENTS).stream()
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

    /** On one line, and so perhaps cut. */
    static Line action(Fix fix) {
        String words = sentence(fix.action());
        return ending(Line.start().strong(label(fix)).linked(" " + words), fix, words);
    }

    /** With its steps on lines of their own, where it has several. */
    static List<Line> inFull(Fix fix) {
        List<String> all = fix.action().lines().filter(line -> !line.isBlank()).toList();
        String fitting = String.join("\n", all.subList(0, Math.min(FULL_LINES, all.size())));
        String quote = Quote.within(FULL, all.size() > FULL_LINES ? fitting + " " + Quote.CUT : fitting);
        Line label = Line.start().strong(label(fix));
        if (all.size() == 1 && quote.length() <= BRIEF) {
            return List.of(action(fix));
        }
        return Stream.concat(Stream.of(ending(label, fix, quote)), quote.lines().map(Line::quoting))
                .toList();
    }

    static String label(Fix fix) {
        if (fix.worked() > 0) {
            return "Worked (%d of %d):".formatted(fix.worked(), fix.tried());
        }
        return fix.partial() > 0
                ? "Helped in part (%d of %d):".formatted(fix.partial(), fix.tried())
                : fix.sources().size() == 1
                        ? "Answered with:"
                        : "Answered with (%d tickets):".formatted(fix.sources().size());
    }

    static Line warning(Fix fix) {
        String words = sentence(fix.action());
        String label = "Did not work (failed %d of %d):".formatted(fix.failed(), fix.tried());
        return ending(Line.start().strong(label).linked(" " + words), fix, words);
    }

    static Line article(ArticleFinder.Found article) {
        if (!article.linkedOn().isEmpty()) {
            return Line.start().strong("Often linked:").linked(" " + article.id());
        }
        return Line.start()
                .strong(article.forCustomers() ? "Article:" : "Article, for agents:")
                .text(" " + Excerpt.of(article.title(), 110))
                .linked(article.url() == null ? "" : " " + article.url());
    }

    private static Line ending(Line start, Fix fix, String quoted) {
        Line line = fix.verification() == null || fix.worked() == 0 || fix.isToAvoid()
                ? start
                : start.text(" Seen: \"" + Excerpt.of(fix.verification(), 120) + "\"");
        line = cited(remarked(line, fix), fix.witnesses());
        return Quote.isCut(quoted)
                ? cite(line.text(" Cut; the rest is in "), fix.sources().get(0)).text(".")
                : line;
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

    /** Commands are never run together, nor cut short: a reply of several lines ends where its code begins. */
    static String sentence(String action) {
        List<String> lines = action.lines().filter(line -> !line.isBlank()).toList();
        List<String> prose =
                lines.stream().takeWhile(line -> !Markup.isCode(line)).toList();
        String words = (prose.isEmpty() ? lines.stream().limit(1) : prose.stream())
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .reduce((above, line) -> above + (above.matches(".*[.!?:,;]") ? " " : "; ") + line)
                .orElse("");
        String text = Quote.within(BRIEF, Math.max(1, prose.size()) < lines.size() ? words + " " + Quote.CUT : words)
                .replaceFirst(" \\d{1,2}\\.(?= \\[…\\]$)", "");
        return text.matches(".*[\\p{L}\\d)]") && !text.matches(".*://\\S*") ? text + "." : text;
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
