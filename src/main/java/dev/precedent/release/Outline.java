package dev.precedent.release;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Markup;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Release notes in Markdown, HTML or plain text, as a list of headings and lines. */
final class Outline {
    /** The level of a line that only looks like a heading, such as "Known issues:". */
    static final int IMPLIED = 7;

    private static final int LINE = 0;
    private static final int LONGEST = 1_000_000;
    private static final Pattern HTML = Pattern.compile(
            "(?is)\\s*<(?:!doctype|\\?xml|html|head|title|meta|body|div|h[1-6]|ul|ol|p|table|section)\\b.*");
    private static final Pattern BROWSE = Pattern.compile("/browse/([A-Z][A-Z0-9_]*-\\d+)");
    private static final Pattern MARKDOWN = Pattern.compile("(?m)^\\s*(?:#|[-*+] )");

    /** @param level 1 to 6 for a heading, {@link #IMPLIED}, or 0 for a line */
    record Entry(int level, String text, boolean listed) {
        boolean isHeading() {
            return level != LINE;
        }
    }

    private Outline() {}

    static List<Entry> of(String notes) {
        String text = Excerpt.head(notes.replace("\uFEFF", ""), LONGEST);
        boolean isHtml = HTML.matcher(text).matches() && !MARKDOWN.matcher(text).find();
        Element body = Jsoup.parse(isHtml ? text : asHtml(text)).body();
        // What is struck out was taken back.
        body.select("del, s, strike, script, style").remove();
        for (Element link : body.select("a[href]")) {
            Matcher key = BROWSE.matcher(link.attr("href"));
            if (key.find() && !link.text().contains(key.group(1))) {
                link.appendText(" " + key.group(1));
            }
        }
        body.select("summary, dt, caption").forEach(label -> label.appendText(":"));
        // Markup has no headings, so they are marked to be found again.
        body.select("h1, h2, h3, h4, h5, h6")
                .forEach(heading -> heading.text("§" + heading.tagName().charAt(1) + heading.text()));
        return Markup.fromHtml(body.html())
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(Outline::entry)
                .toList();
    }

    private static String asHtml(String markdown) {
        String prepared = markdown.replaceAll("~~[^~\\n]{1,500}~~", "")
                .replaceAll("(?m)^h([1-6])\\. (.*)", "\n<h$1>$2</h$1>\n")
                // In plain text, a line that follows a list is a line of its own.
                .replaceAll("(?m)^(?=[^\\s*+=-]|\\*\\*\\S)", "\n");
        return HtmlRenderer.builder()
                .softbreak(" ")
                .build()
                .render(Parser.builder().build().parse(prepared));
    }

    private static Entry entry(String line) {
        if (line.matches("(?s)§[1-6].*")) {
            return new Entry(line.charAt(1) - '0', line.substring(2).strip(), false);
        }
        String text = line.replaceFirst("^(?:[-*+•>]+\\s*)+", "");
        boolean listed = text.length() < line.length();
        boolean label = text.length() <= 60 && !ReleaseNotes.KEY.matcher(text).find();
        boolean implied =
                (label && (text.endsWith(":") || (!listed && text.split(" ", -1).length <= 5 && !text.endsWith("."))))
                        || (text.endsWith(":")
                                && !listed
                                && !ReleaseNotes.KEY.matcher(text).find());
        return new Entry(implied ? IMPLIED : LINE, text, listed);
    }
}
