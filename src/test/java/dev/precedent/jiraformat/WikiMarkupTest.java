package dev.precedent.jiraformat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.text.Line;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WikiMarkupTest {
    @Provide
    Arbitrary<String> markup() {
        return Arbitraries.of(
                        "a",
                        "é",
                        "1",
                        " ",
                        "*",
                        "_",
                        "-",
                        "+",
                        "^",
                        "~",
                        "{",
                        "}",
                        "[",
                        "]",
                        "|",
                        "!",
                        "?",
                        "\\",
                        "&",
                        "#",
                        ";",
                        "\n",
                        "{code}",
                        "[~admin]",
                        "!a.png!",
                        "&#91;",
                        "h1. ",
                        "bq. ",
                        "{{",
                        "}}")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 2000)
    void anyTextReadsBackAsItself(@ForAll("markup") String text) {
        String line = text + "x";
        assertThat(WikiText.plain(WikiMarkup.escape(line))).isEqualTo(line.replaceAll("\n+", " "));
    }

    @Property(seed = "2", tries = 2000)
    void noOpenerIsLeftUnescaped(@ForAll("markup") String text) {
        String bare = WikiMarkup.escape(text).replaceAll("\\\\[*_+^~{\\[|-]", "x");
        assertThat(bare).doesNotContainPattern("[*+^~{\\[|\\\\\\n]").doesNotContainPattern("!\\S|\\?\\?");
    }

    @Example
    void ordinaryWordsStayReadableAndTicketsBecomeLinks() {
        List<Line> lines = List.of(
                Line.item().ticket("SUP-1", true).text(" batch_size (50%), really!"),
                Line.start().strong("Next:").ticket(" Z-1", false));
        assertThat(WikiMarkup.of(lines, "https://jira.example"))
                .isEqualTo("* [SUP-1|https://jira.example/browse/SUP-1] batch_size (50%), really!\n\n*Next:* Z-1");
    }
}
