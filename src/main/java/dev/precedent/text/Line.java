package dev.precedent.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** One line of a note or task. Its parts are typed, so that a ticket's text is never mistaken for markup. */
public record Line(boolean bullet, List<Part> parts) {
    public enum Style {
        PLAIN,
        STRONG,
        /** The key of a ticket that Jira holds. */
        TICKET
    }

    public record Part(Style style, String text) {}

    public static Line start() {
        return new Line(false, List.of());
    }

    public static Line item() {
        return new Line(true, List.of());
    }

    public Line text(String text) {
        return with(new Part(Style.PLAIN, text));
    }

    public Line strong(String text) {
        return with(new Part(Style.STRONG, text));
    }

    public Line ticket(String key, boolean inJira) {
        return with(new Part(inJira ? Style.TICKET : Style.PLAIN, key));
    }

    public Line then(Line more) {
        return new Line(
                bullet, Stream.concat(parts.stream(), more.parts.stream()).toList());
    }

    public static String plain(List<Line> lines) {
        return lines.stream()
                .map(line -> line.parts.stream().map(Part::text).collect(joining("", line.bullet ? "- " : "", "")))
                .collect(joining("\n"));
    }

    private Line with(Part part) {
        return new Line(bullet, Stream.concat(parts.stream(), Stream.of(part)).toList());
    }
}
