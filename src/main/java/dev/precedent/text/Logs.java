package dev.precedent.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts pasted code and logs down to the few lines that tell one problem from another. */
public final class Logs {
    private static final int KEPT = 6;
    /** A line of a log that nobody marked as one: it starts with a date and a time, or is a stack frame. */
    private static final Pattern UNMARKED = Pattern.compile(
            "\\W{0,2}\\d{2,4}[-/.]\\d\\d(?:[-/.]\\d{2,4})?[ T]\\d\\d:\\d\\d:\\d\\d|\\s*at [\\w$.<>]+\\(");

    private static final Pattern TROUBLE =
            Pattern.compile("(?:Exception|Error)\\b|\\b(?:ERROR|FATAL|SEVERE|Traceback|panic)\\b");

    private Logs() {}

    /** Each block keeps six lines: its first, or those from its first error if that comes later. They are marked as code. */
    public static String shortened(String text) {
        StringBuilder kept = new StringBuilder();
        List<String> block = new ArrayList<>();
        text.lines().forEach(line -> {
            if (line.startsWith(Markup.CODE) || UNMARKED.matcher(line).lookingAt()) {
                block.add(line);
            } else {
                cut(block, kept);
                kept.append(line).append('\n');
            }
        });
        cut(block, kept);
        return kept.toString();
    }

    private static void cut(List<String> block, StringBuilder kept) {
        int error = IntStream.range(0, block.size())
                .filter(line -> TROUBLE.matcher(block.get(line)).find())
                .findFirst()
                .orElse(0);
        block.stream()
                .skip(error < KEPT ? 0 : error)
                .limit(KEPT)
                .forEach(line -> kept.append(Markup.CODE).append(line.strip()).append('\n'));
        block.clear();
    }

    /** At most about so many characters of a huge paste: its start, its first error after that, and its end. */
    public static String thinned(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int end = text.length() - limit / 4;
        Matcher trouble = TROUBLE.matcher(text).region(limit / 2, end);
        int line = trouble.find() ? Math.max(limit / 2, text.lastIndexOf('\n', trouble.start()) + 1) : end;
        return Stream.of(text.substring(0, limit / 2), text.substring(line, Math.min(end, line + limit / 4)))
                        .map(part -> part.contains("\n") ? part.substring(0, part.lastIndexOf('\n') + 1) : part)
                        .collect(joining())
                + text.substring(Math.max(end, text.indexOf('\n', end) + 1));
    }
}
