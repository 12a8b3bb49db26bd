package dev.precedent.text;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words that a person wrote, apart from the code and quotations among them. */
public final class Prose {
    private static final Pattern BREAK =
            Pattern.compile("(?<=[.!?])(?<!\\b(?:e\\.g|i\\.e|vs|etc|approx)\\.)\\s+(?=\\S)");
    private static final Pattern BULLET = Pattern.compile("^(?:[-*•]+|\\d{1,2}[.)])\\s+");
    private static final Pattern COMMAND = Pattern.compile("(?i)/precedent\\b");
    private static final Pattern SIGN_OFF = Pattern.compile(
            "(?i)--|(?:(?:with )?(?:best|kind|warm) )?regards[,.!]?|(?:yours )?sincerely,?|sent from my .{1,30}");
    private static final int SIGNATURE_LINES = 15;
    private static final int LIMIT = 20_000;

    private Prose() {}

    /** The text without its code blocks and quoted lines. */
    public static String of(String text) {
        return lines(text).collect(joining("\n"));
    }

    public static List<String> sentences(String text) {
        return lines(text)
                .flatMap(line -> BREAK.splitAsStream(BULLET.matcher(line).replaceFirst("")))
                .filter(sentence -> !sentence.isBlank())
                .toList();
    }

    /** The text without the signature of an e-mail, which would make one sender's tickets all read alike. */
    public static String unsigned(String text) {
        List<String> lines = Excerpt.head(text, LIMIT).lines().toList();
        int end = IntStream.range(Math.max(1, lines.size() - SIGNATURE_LINES), lines.size())
                .filter(line -> SIGN_OFF.matcher(lines.get(line).strip()).matches())
                .findFirst()
                .orElse(lines.size());
        return String.join("\n", lines.subList(0, end));
    }

    /** The lines that are addressed to Precedent, and are therefore no part of the prose. */
    public static List<String> commands(String text) {
        return written(text).filter(line -> COMMAND.matcher(line).lookingAt()).toList();
    }

    private static Stream<String> lines(String text) {
        return written(text).filter(line -> !COMMAND.matcher(line).lookingAt());
    }

    private static Stream<String> written(String text) {
        return Excerpt.head(text, LIMIT)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith(Markup.CODE) && !line.startsWith(Markup.QUOTE))
                .map(String::strip);
    }
}
