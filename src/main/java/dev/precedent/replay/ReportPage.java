package dev.precedent.replay;

import static java.util.stream.Collectors.joining;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The report as one HTML file that loads nothing and runs no script. */
public final class ReportPage {
    private static final int LEFT = 50;
    private static final int WIDTH = 380;
    private static final int BOTTOM = 270;
    private static final int HEIGHT = 250;

    /** A chart of one share against another. */
    public record Chart(
            String title,
            String across,
            String up,
            ToDoubleFunction<Scores.Point> x,
            ToDoubleFunction<Scores.Point> y) {
        public String line(Scores scores) {
            return scores.curve().stream()
                    .map(point -> left(x.applyAsDouble(point)) + "," + top(y.applyAsDouble(point)))
                    .collect(joining(" "));
        }
    }

    public static final List<Chart> CHARTS = List.of(
            new Chart(
                    "The more it speaks, the less often it is right",
                    "Speaks on labelled tickets",
                    "Right when it speaks",
                    Scores.Point::speaks,
                    Scores.Point::right),
            new Chart(
                    "Right notes, against notes where no answer is known",
                    "Speaks on unlabelled tickets",
                    "Labelled tickets with a right note",
                    Scores.Point::unlabelled,
                    point -> point.speaks() * point.right()));

    private ReportPage() {}

    public static String of(Report report) {
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html).render("replay/report.jte", report, page);
        return page.toString();
    }

    public static long left(double share) {
        return Math.round(LEFT + WIDTH * share);
    }

    public static long top(double share) {
        return Math.round(BOTTOM - HEIGHT * share);
    }
}
