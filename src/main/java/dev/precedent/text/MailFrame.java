package dev.precedent.text;

import dev.precedent.fitted.Features;
import dev.precedent.fitted.LinearModel;
import dev.precedent.fitted.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the greeting, the sign-off, the signature and the footers off a message. Fitted models know each by its words. */
public final class MailFrame {
    private static final LinearModel GREETING = LinearModel.shipped("greeting");
    private static final LinearModel CLOSING = LinearModel.shipped("closing");
    private static final LinearModel FOOTER = LinearModel.shipped("footer");

    private static final double LIKELY = 0.6;
    private static final int SHORT_LINE = 60;
    private static final int SIGNATURE_LINES = 25;
    private static final Pattern SALUTATION = Pattern.compile("[^,!:.\\n]{2,30}[,!:.] +(?=\\S)");
    private static final Pattern NAME = Pattern.compile(
            "[-–~]? ?\\p{L}[\\p{L}.'’-]*(?: (?:\\p{Lu}[\\p{L}.'’-]*|\\p{Ll}{2,3}(?= ))){0,3}(?: ?[|,/(–-].{0,80})?");
    private static final Pattern SENTENCE = Pattern.compile("(?:\\b\\p{Ll}+,? ){3}.*[.!?:]$|(?:\\b\\p{Ll}+,? ){6}");

    private MailFrame() {}

    public static Features features(String line) {
        List<String> tokens = Terms.tokens(line);
        return new Features()
                .add("bias", 3)
                .add("length " + (int) (2 * Math.log1p(tokens.size())), 1)
                .add("ends " + (tokens.isEmpty() ? "" : tokens.get(tokens.size() - 1)), 1)
                .add("opens " + (tokens.isEmpty() ? "" : tokens.get(0)), 1.5)
                .flag("reads as a sentence", SENTENCE.matcher(line).find())
                .addTerms("", Terms.rich(tokens), 4);
    }

    /** Never empties a message: "Thanks." alone is what the writer had to say. */
    static List<String> removed(List<String> message) {
        List<String> lines = new ArrayList<>(message);
        trim(lines);
        while (lines.size() > 1 && (is(GREETING, lines.get(0)) || isFooter(lines.get(0), 0.9))) {
            lines.remove(0);
            trim(lines);
        }
        boolean hadFooter = false;
        while (lines.size() > 1 && isFooter(lines.get(lines.size() - 1), LIKELY)) {
            lines.remove(lines.size() - 1);
            trim(lines);
            hadFooter = true;
        }
        for (int at = Math.max(1, lines.size() - SIGNATURE_LINES); at < lines.size(); at++) {
            if (lines.get(at).strip().equals("--")) {
                lines.subList(at, lines.size()).clear();
            } else if (signsOff(lines, at, hadFooter)) {
                lines.subList(at, lines.size()).removeIf(line -> !isContent(line));
                break;
            }
        }
        trim(lines);
        return lines;
    }

    /** Without a "Hi Marta," that shares its line with the first sentence. */
    public static String withoutSalutation(String text) {
        Matcher start = SALUTATION.matcher(text);
        if (!start.lookingAt() || !is(GREETING, start.group().strip())) {
            return text;
        }
        return text.substring(start.end());
    }

    /** A closing with nothing but a name under it; above a footer, a name alone will do. */
    private static boolean signsOff(List<String> lines, int at, boolean hadFooter) {
        String line = lines.get(at);
        if (hadFooter && lines.get(at - 1).isBlank() && isName(line)) {
            return lines.subList(at, lines.size()).stream().noneMatch(MailFrame::isContent);
        }
        return is(CLOSING, line)
                && lines.subList(at + 1, lines.size()).stream()
                        .filter(next -> !next.isBlank())
                        .limit(1)
                        .allMatch(next -> isName(next) || is(CLOSING, next));
    }

    /** What follows a signature and is no part of it, such as a postscript or a log. */
    private static boolean isContent(String line) {
        return line.startsWith(Markup.CODE)
                || line.startsWith("/")
                || (SENTENCE.matcher(line).find() && !is(CLOSING, line) && !isFooter(line, 0.1));
    }

    private static boolean isName(String line) {
        return NAME.matcher(line.strip()).matches() && !SENTENCE.matcher(line).find();
    }

    private static boolean isFooter(String line, double sure) {
        return isWritten(line) && line.length() > SHORT_LINE / 2 && FOOTER.chance(features(line)) >= sure;
    }

    private static boolean is(LinearModel kind, String line) {
        return isWritten(line) && line.length() <= SHORT_LINE && kind.chance(features(line)) >= LIKELY;
    }

    private static boolean isWritten(String line) {
        return !line.isBlank() && !line.startsWith(Markup.CODE) && !line.startsWith("/") && !MailHistory.isQuoted(line);
    }

    private static void trim(List<String> lines) {
        while (!lines.isEmpty() && lines.get(0).isBlank()) {
            lines.remove(0);
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
    }
}
