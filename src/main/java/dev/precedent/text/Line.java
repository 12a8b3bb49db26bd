package dev.precedent.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** One line of a note or task. Its parts are typed, so that a ticket's text is never mistaken for markup. */
public record Line(boolean bullet, List<Part> parts) {
    public enum Style {
        PLAIN,
        STRONG,
        /** The key of a ticket that Jira holds. */
        TICKET,
        /** A web address, which stands for itself. */
        LINK,
        CODE,
        /** Opens a line of a quotation. */
        QUOTE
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

    /** One line of a quotation, its code and its links kept as such. */
    public static Line quoting(String line) {
        Line start = start().with(new Part(Style.QUOTE, Markup.QUOTE));
        return Markup.isCode(line)
                ? start.with(new Part(Style.CODE, line.substring(Markup.CODE.length())))
                : start.linked(line);
    }

    /** Text in which each web address can be followed. */
    public Line linked(String text) {
        Line line = this;
        int from = 0;
        for (MatchResult url : Markup.links(text).toList()) {
            line = line.text(text.substring(from, url.start())).with(new Part(Style.LINK, url.group()));
            from = url.end();
        }
        return line.text(text.substring(from));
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
