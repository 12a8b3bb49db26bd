package dev.precedent.text;

import static java.util.stream.Collectors.joining;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeTraversor;
import org.jsoup.select.NodeVisitor;

/**
 * HTML as plain text, and the conventions of plain text that every converter follows: code and logs are kept
 * verbatim and indented by four spaces, and quoted lines start with "> ".
 */
public final class Markup {
    static final String CODE = "    ";
    static final String QUOTE = "> ";
    private static final Pattern SPACE = Pattern.compile("[\\s\\u00a0]+");

    private static final Pattern URL = Pattern.compile("https?://[\\p{L}\\d._~:/?#@$&+,;=%-]{3,500}(?<![.,;:?])");
    private static final Pattern COLOURS = Pattern.compile("\\e\\[[\\d;]{0,20}m|\\x00");

    private Markup() {}

    public static String fromHtml(String html) {
        StringBuilder text = new StringBuilder();
        NodeTraversor.traverse(new HtmlText(text), Jsoup.parseBodyFragment(html).body());
        return tidy(text.toString());
    }

    /** A block of code, on lines of its own. */
    public static String code(String code) {
        return prefixed(CODE, code);
    }

    /** The web addresses in a text. None holds a character that markup could act on. */
    public static Stream<MatchResult> links(String text) {
        return URL.matcher(text).results();
    }

    public static boolean isCode(String line) {
        return line.startsWith(CODE);
    }

    public static String quote(String text) {
        return prefixed(QUOTE, tidy(text));
    }

    /** No colour codes from a terminal, no trailing spaces, and no more than one empty line in a row. */
    public static String tidy(String raw) {
        String text = raw.indexOf(0x1b) < 0 && raw.indexOf(0) < 0
                ? raw
                : COLOURS.matcher(raw).replaceAll("");
        StringBuilder tidy = new StringBuilder();
        boolean gap = false;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            if (line.isBlank()) {
                gap = true;
            } else {
                tidy.append(tidy.isEmpty() ? "" : gap ? "\n\n" : "\n").append(line.stripTrailing());
                gap = false;
            }
        }
        return tidy.toString();
    }

    private static String prefixed(String prefix, String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> prefix + line)
                .collect(joining("\n", "\n", "\n"));
    }

    private static final class HtmlText implements NodeVisitor {
        private final StringBuilder text;
        private int verbatim;
        private int quoted;

        HtmlText(StringBuilder text) {
            this.text = text;
        }

        @Override
        public void head(Node node, int depth) {
            if (node instanceof TextNode words && verbatim == 0) {
                String plain = SPACE.matcher(words.getWholeText()).replaceAll(" ");
                append(atLineStart() ? plain.stripLeading() : plain);
            } else if (node instanceof Element element) {
                if (element.nameIs("pre") && verbatim++ == 0) {
                    text.append(code(element.wholeText()));
                } else if (element.nameIs("td") || element.nameIs("th")) {
                    append(atLineStart() ? "" : " | ");
                } else if (element.nameIs("br")) {
                    text.append('\n');
                } else if (element.isBlock()) {
                    endLine();
                    quoted += element.nameIs("blockquote") ? 1 : 0;
                    append(element.nameIs("li") ? "- " : "");
                }
            }
        }

        @Override
        public void tail(Node node, int depth) {
            if (node instanceof Element element
                    && element.isBlock()
                    && !element.nameIs("td")
                    && !element.nameIs("th")) {
                verbatim -= element.nameIs("pre") ? 1 : 0;
                quoted -= element.nameIs("blockquote") ? 1 : 0;
                endLine();
            }
        }

        private void append(String words) {
            if (!words.isEmpty()) {
                text.append(quoted > 0 && atLineStart() ? QUOTE : "").append(words);
            }
        }

        private void endLine() {
            text.append(atLineStart() ? "" : "\n");
        }

        private boolean atLineStart() {
            return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
        }
    }
}
