package dev.precedent.jiraformat;

import static java.util.stream.Collectors.joining;

import dev.precedent.text.Markup;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;

/** Jira's wiki markup as plain text. What only looks like markup, such as "[ERROR]" or "--force", is left alone. */
public final class WikiText {
    private static final Pattern BLOCK =
            Pattern.compile("(?<![\\\\{])\\{(code|noformat|html|quote)(?::[^}\\n]{0,200})?}");
    private static final Pattern MONOSPACE = Pattern.compile("\\{\\{(.{1,500}?)}}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([*_+^~{}\\[\\]|!?#-])");
    private static final Pattern ENTITY = Pattern.compile("&(?:#\\d{1,6}|amp|nbsp|lt|gt|quot);");
    private static final Pattern SHIELDED = Pattern.compile("[\\ue000-\\ue07f]");
    private static final Pattern TABLE_ROW = Pattern.compile("(?m)^\\|\\|?(.*?)\\|{0,2}[ \\t]*$");

    /** @param cues the pattern cannot match without one of these, and looking for them is far quicker */
    private record Rule(List<String> cues, Pattern pattern, String replacement) {
        Rule(String cues, String regex, String replacement) {
            this(List.of(cues.split(" ", -1)), Pattern.compile(regex, Pattern.MULTILINE), replacement);
        }

        String apply(String text) {
            return cues.stream().anyMatch(text::contains)
                    ? pattern.matcher(text).replaceAll(replacement)
                    : text;
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "{",
                    "\\{(?:color|panel|anchor|section|column|info|note|warning|tip|expand)(?::[^}\\n]{0,200})?}|\\{[*_+-]}",
                    ""),
            new Rule("\\\\", "(?<=\\s)\\\\\\\\(?:\\s|$)|\\\\\\\\$", "\n"),
            new Rule("h1. h2. h3. h4. h5. h6. ----", "^[ \\t]{0,3}h[1-6]\\.[ \\t]*|^-{4,}[ \\t]*$", ""),
            new Rule("bq.", "^bq\\.[ \\t]*", "> "),
            new Rule("* #", "^[ \\t]{0,3}[*#]{1,6}[ \\t]+", "- "),
            new Rule("[~", "\\[~[^\\]\\n]{1,200}]", "@user"),
            new Rule("[^", "\\[\\^([^\\]\\n]{1,200})]", "$1"),
            new Rule(
                    "[",
                    "\\[(?:https?://[^|\\]\\s]{1,1000}\\|)?((?:https?://|mailto:)[^|\\]\\s]{1,1000})(?:\\|smart-\\w+)?]",
                    "$1"),
            new Rule(
                    "[",
                    "\\[([^|\\[\\]\\n]{1,300})\\|((?:https?://|mailto:)[^|\\]\\s]{1,1000})(?:\\|[^\\]\\n]{0,100})?]",
                    "$1 ($2)"),
            new Rule("!", "(?i)!(?=\\S)[^!\\n|]{1,300}\\.(?:png|jpe?g|gif|svg|webp|bmp)(?:\\|[^!\\n]{0,200})?!", ""),
            new Rule("*", "(?<![\\w*/.])\\*(?=[^\\s*.])([^*\\n]{1,300})(?<=\\S)\\*(?![\\w*/])", "$1"),
            new Rule("_", "(?<![\\w/.$])_(?=[^\\s_])([^_\\n]{1,300})(?<=\\S)_(?![\\w/])", "$1"),
            new Rule("+", "(?<!\\S)\\+(?=\\p{L})([^+\\n]{1,300})(?<=\\S)\\+(?![\\w+])", "$1"));

    private WikiText() {}

    public static String plain(String markup) {
        String wiki = markup.replace("\r\n", "\n").replace('\r', '\n');
        StringBuilder text = new StringBuilder();
        Matcher block = BLOCK.matcher(wiki);
        int from = 0;
        while (wiki.indexOf('{', from) >= 0 && block.find(from)) {
            text.append(inline(wiki.substring(from, block.start())));
            String closer = "{" + block.group(1) + "}";
            int close = wiki.indexOf(closer, block.end());
            String content = wiki.substring(block.end(), close < 0 ? wiki.length() : close);
            text.append(
                    switch (block.group(1)) {
                        case "html" -> "\n" + Markup.fromHtml(content) + "\n";
                        case "quote" ->
                            Markup.quote(inline(BLOCK.matcher(content).replaceAll("")));
                        default -> Markup.code(content);
                    });
            from = close < 0 ? wiki.length() : close + closer.length();
        }
        return Markup.tidy(text.append(inline(wiki.substring(from))).toString());
    }

    private static String inline(String wiki) {
        // Literal characters wait in a private range of Unicode while the rules run.
        String text = SHIELDED.matcher(wiki).replaceAll("");
        text = !text.contains("\\") ? text : ESCAPE.matcher(text).replaceAll(escape -> shield(escape.group(1)));
        text = MONOSPACE.matcher(text).replaceAll(code -> shield(code.group(1)));
        for (Rule rule : RULES) {
            text = rule.apply(text);
        }
        text = !text.contains("|")
                ? text
                : TABLE_ROW
                        .matcher(text)
                        .replaceAll(row ->
                                Matcher.quoteReplacement(Stream.of(row.group(1).split("\\|\\|?", -1))
                                        .map(String::strip)
                                        .collect(joining(" | "))));
        text = ENTITY.matcher(text).replaceAll(entity -> shield(Parser.unescapeEntities(entity.group(), false)));
        return SHIELDED.matcher(text)
                .replaceAll(hidden -> Matcher.quoteReplacement(
                        Character.toString(hidden.group().charAt(0) - 0xe000)));
    }

    private static String shield(String literal) {
        StringBuilder shielded = new StringBuilder();
        literal.chars().forEach(c -> shielded.append((char) (c < 0x80 ? c + 0xe000 : c)));
        return shielded.toString();
    }
}
