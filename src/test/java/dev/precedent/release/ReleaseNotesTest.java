package dev.precedent.release;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseNotesTest {
    /** "/" stands for a new line, and "?" marks a doubtful key. The release is 2.3. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `## Fixed / * A-1 faster / * [B-2](x) / ## Known issues / * C-3 slow / ### Android / * D-4 / ## Added / * E-5` | A-1 B-2 E-5 |
            Fixed: / - A-1 / Known issues: / - B-2 / Android: / - C-3 / Improvements / - D-4                    | A-1 D-4     |
            **Bug fixes** / - A-1 / **Known Issues** / - B-2                                                     | A-1         |
            KNOWN ISSUES / ------------ /     B-2 hangs / FIXES / ----- /     A-1 hangs                           | A-1         |
            h2. Fixed / * A-1 / h2. Known issues / * B-2                                                         | A-1         |
            <h2>Fixed</h2><ul><li>A-1</li></ul><h2>Known issues</h2><ul><li>B-2<ul><li>C-3</li></ul></li></ul>   | A-1         |
            <p><a href="https://j.example/browse/A-1">Faster</a> <del>B-2</del></p><p><b>Known issues</b></p><p>C-3</p> | A-1  |
            * A-1 stream exports / * B-2 cache / * Revert "B-2 cache"                                            | A-1         |
            * Revert "Revert "A-1 stream"" / * B-2: cache. Reverted in the last build.                           | A-1         |
            Fixes A-1, but B-2 is not fixed yet. C-3 will be fixed in 2.4.                                       | A-1         |
            Fixed A-1. Known issue: B-2, C-3.                                                                    | A-1         |
            * A-1 - Export still fails after a retry / * Logins are faster, but B-2 still occurs                 | A-1? B-2?   |
            * Fixed rollback of imports (A-1) / * Fixed a known issue (B-2) / * Undo no longer crashes (C-3)     | A-1 B-2 C-3 |
            Known issues: none / * Fixed A-1 / * B-2 Settings revert to default                                  | A-1 B-2?    |
            * The A-1 fix did not make it / * [ ] B-2 export / * Disabled export until C-3 is fixed / ## Not in this release / * D-4 | C-3? |
            `| A-1 | Open | / | B-2 | Done |`                                                                    | B-2         |
            * Fix A-1 (regression from B-2, see also C-3) in UTF-8 files / * ~~D-4~~                             | A-1         |
            `## [Unreleased] / * A-1 / ## [2.3.0] - 2025-01-01 / ### Android 14.0 / * B-2 / ## [2.2.0] / * C-3` | B-2         |
            `## 2.4 / * A-1 / ## 2.2 / * B-2` |             |
            `## Changes since 2.2 / * A-1` | A-1         |
            * Large exports no longer time out (#12) / * chore: bump the parser / ## Known issues / * Charts load slowly at times | | Large exports no longer time out
            """)
    void readsWhatIsFixed(String notes, String keys, String line) {
        ReleaseNotes read = ReleaseNotes.of(List.of(notes.replace(" / ", "\r\n")), "v2.3");

        assertThat(Stream.concat(read.fixed().stream(), read.doubtful().stream().map(key -> key + "?"))
                        .collect(joining(" ")))
                .isEqualTo(requireNonNullElse(keys, ""));
        assertThat(read.lines()).isEqualTo(Stream.ofNullable(line).toList());
    }

    @Test
    @Tag("outside-data")
    void readsRealNotes() throws IOException {
        List<String> changelog = List.of(Files.readString(Path.of("../shared/data/formats/changelog.md")));
        ReleaseNotes html = ReleaseNotes.of(
                List.of(Files.readString(Path.of("../shared/data/formats/release-notes.html"))), "7.0.0");

        assertThat(ReleaseNotes.of(changelog, "1.15.1").fixed()).containsExactly("ALOY-1735", "ALOY-1736");
        assertThat(ReleaseNotes.of(changelog, "1.17.3").lines()).hasSize(1);
        assertThat(html.fixed()).contains("TIMOB-6392").doesNotContain("DAEMON-209");
        assertThat(html.notFixed()).contains("DAEMON-209");
    }
}
