package dev.precedent.jiraformat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.text.Line;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;

/** Writes lines as Jira's wiki markup, in which no text can become formatting, a disguised link, an image or a mention. */
public final class WikiMarkup {
    /** Jira refuses a comment or description of more than 32,767 characters. */
    private static final int LONGEST = 32_000;

    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    /** Inside a word, as in "SUP-12" or "batch_size", a hyphen or underscore is no markup. */
    private static final Pattern MARKUP = Pattern.compile("[*+^~{\\[|]|(?<![\\p{L}\\p{N}])[-_]|[-_](?![\\p{L}\\p{N}])");
    /** Jira would show a backslash put before these, so they are written as entities. */
    private static final Pattern ENTITIES =
            Pattern.compile("\\\\|!(?=\\S)|\\?(?=\\?)|&(?=#?\\w+;)|^\\s*#|(?<=^\\s{0,9}(?:h[1-6]|bq))\\.");

    private WikiMarkup() {}

    /** @param site the address under which people browse Jira */
    public static String of(List<Line> lines, String site) {
        StringBuilder wiki = new StringBuilder();
        boolean inList = false;
        for (Line line : lines) {
            String next = line.parts().stream()
                    .map(part -> of(part, site))
                    .collect(joining("", line.bullet() ? "* " : "", "\n"));
            if (wiki.length() + next.length() > LONGEST) {
                break;
            }
            // Without an empty line, what follows a list would join its last item.
            wiki.append(inList && !line.bullet() ? "\n" : "").append(next);
            inList = line.bullet();
        }
        return wiki.toString().strip();
    }

    private static String of(Line.Part part, String site) {
        String text = escape(part.text());
        return switch (part.style()) {
            case PLAIN -> text;
            case LINK -> "[" + part.text() + "]";
            case CODE -> text.isBlank() ? "" : "{{" + text.strip().replace("}", "&#125;") + "}}";
            case QUOTE -> "bq. ";
            case STRONG -> "*" + text + "*";
            case TICKET -> "[" + text + "|" + site + "/browse/" + URLEncoder.encode(part.text(), UTF_8) + "]";
        };
    }

    static String escape(String text) {
        String line = ENTITIES.matcher(BREAKS.matcher(text).replaceAll(" "))
                .replaceAll(found ->
                        found.group().chars().mapToObj(c -> "&#" + c + ";").collect(joining()));
        return MARKUP.matcher(line).replaceAll("\\\\$0");
    }
}
