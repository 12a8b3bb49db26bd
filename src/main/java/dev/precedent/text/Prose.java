package dev.precedent.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that a person wrote, apart from the code and quotations among them. */
public final class Prose {
    private static final Pattern BREAK =
            Pattern.compile("(?<=[.!?])(?<!\\b(?:e\\.g|i\\.e|vs|etc|approx)\\.)\\s+(?=\\S)");
    private static final Pattern BULLET = Pattern.compile("^(?:[-*•]+|\\d{1,2}[.)])\\s+");
    private static final Pattern COMMAND = Pattern.compile("(?i)/precedent\\b");

    private Prose() {}

    /** The text without its code blocks, its quoted lines, and what {@link Mail} takes off. */
    public static String of(String text) {
        return lines(text).collect(joining("\n"));
    }

    public static List<String> sentences(String text) {
        return lines(text)
                .flatMap(line -> BREAK.splitAsStream(withoutBullet(line)))
                .filter(sentence -> !sentence.isBlank())
                .toList();
    }

    public static String withoutBullet(String line) {
        return BULLET.matcher(line).replaceFirst("");
    }

    /** The lines that are addressed to Precedent, and are therefore no part of the prose. */
    public static List<String> commands(String text) {
        return written(Mail.typedLines(text).stream()).filter(Prose::isCommand).toList();
    }

    public static boolean isCommand(String line) {
        return COMMAND.matcher(line).lookingAt();
    }

    private static Stream<String> lines(String text) {
        return written(Mail.ownWords(text).lines()).filter(line -> !isCommand(line));
    }

    private static Stream<String> written(Stream<String> lines) {
        return lines.filter(line -> !line.isBlank() && !line.startsWith(Markup.CODE) && !MailHistory.isQuoted(line))
                .map(String::strip);
    }
}
