package dev.precedent.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Joins the lines that a mail client broke at a fixed width, and leaves lists, commands and settings as they are. */
final class Wrapping {
    private static final int NARROWEST = 38;
    private static final int WIDEST = 100;

    /** People who break lines by hand are not exact. */
    private static final int SLACK = 8;

    private static final Pattern OWN_LINE = Pattern.compile("\\s*(?:[-*•>/$#]|\\d{1,2}[.)] |\\p{L}[\\p{L} ]{0,20}: )");
    private static final Pattern WORD = Pattern.compile("[(\"“'‘]?[\\p{L}\\d][\\p{L}\\d'’-]*[.,;:!?)\"”]*");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?:][)\"”]?(?: |$)");

    private Wrapping() {}

    static List<String> undone(List<String> lines) {
        List<String> joined = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= lines.size(); end++) {
            if (end == lines.size() || !isRunningText(lines.get(end))) {
                join(lines.subList(start, end), joined);
                if (end < lines.size()) {
                    joined.add(lines.get(end));
                }
                start = end + 1;
            }
        }
        return joined;
    }

    private static boolean isRunningText(String line) {
        return !line.isBlank() && !line.startsWith(Markup.CODE) && !MailHistory.isQuoted(line);
    }

    private static void join(List<String> paragraph, List<String> into) {
        // A client leaves a long link whole, so such a line says nothing of the width.
        int width = paragraph.stream()
                .filter(line -> line.strip().contains(" "))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        boolean wrapped = paragraph.size() > 1
                && width >= NARROWEST
                && width <= WIDEST
                && SENTENCE_END.matcher(String.join(" ", paragraph)).find();
        for (int at = 0; at < paragraph.size(); at++) {
            String line = paragraph.get(at);
            if (wrapped && at > 0 && continues(paragraph.get(at - 1), line, width)) {
                into.set(into.size() - 1, into.get(into.size() - 1).stripTrailing() + " " + line.strip());
            } else {
                into.add(line);
            }
        }
    }

    private static boolean continues(String above, String line, int width) {
        List<String> words = List.of(above.strip().split(" +", -1));
        String first = line.strip().split(" ", 2)[0];
        return above.length() + 1 + first.length() > width - SLACK
                && !above.endsWith(":")
                && !above.startsWith("/")
                && !OWN_LINE.matcher(line).lookingAt()
                && 4 * words.stream().filter(WORD.asMatchPredicate()).count() >= 3L * words.size();
    }
}
