package dev.precedent.jiraformat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WikiTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            h3. A *bold* and _slanted_ {{snake_case_name}}     → A bold and slanted snake_case_name
            [ERROR] run --force on *.log, a*b*c, __init__      → [ERROR] run --force on *.log, a*b*c, __init__
            See [the guide|https://example.com/a_b] [~jo]      → See the guide (https://example.com/a_b) @user
            {color:red}Stop{color} !shot.png|thumbnail!        → Stop
            It says:{code:java}a *b* [c]¶d{code}then stops     → It says:¶    a *b* [c]¶    d¶then stops
            x{noformat}never closed                            → x¶    never closed
            x{quote}they *said*{quote}y                        → x¶> they said¶y
            ||Name||Value||¶|a|b|                              → Name | Value¶a | b
            * one¶** two                                       → - one¶- two
            \\*kept\\* C:\\temp &#92;                          → *kept* C:\\temp \\
            {html}<p>A &lt;b&gt;<br>B</p><pre>x  y</pre>{html} → A <b>¶B¶¶    x  y
            """)
    void markupGoesAndErrorMessagesStay(String wiki, String plain) {
        assertThat(WikiText.plain(wiki.replace("¶", "\r\n"))).isEqualTo(plain.replace('¶', '\n'));
    }
}
