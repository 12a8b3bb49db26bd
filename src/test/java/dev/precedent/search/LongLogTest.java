package dev.precedent.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.jiraformat.PastedProblem;
import dev.precedent.jiraformat.WikiText;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongLogTest {
    private static final String TRACE =
            "java.lang.NullPointerException\n at com.example.StockMapper.map(StockMapper.java:88)\n";

    @ParameterizedTest
    @CsvSource({"6, {code}", "18000, {code}", "6, ''", "18000, ''"})
    void theErrorAndTheWordsAfterALogAreSearchedAndItsRoutineLinesAreNot(int lines, String mark) {
        String routine = "2025-03-01 10:00:00 INFO heartbeat ok\n".repeat(lines);
        String pasted = mark + "\n" + routine + TRACE + routine + mark + "\n\nIt began after the upgrade.";
        for (SearchText problem :
                List.of(PastedProblem.of("Job broken", pasted), new SearchText("Job broken", WikiText.plain(pasted)))) {
            assertThat(problem.forVector()).contains("NullPointerException", "StockMapper", "after the upgrade");
            assertThat(problem.words(text -> List.of(text.split("\\W+", -1))).body())
                    .contains("StockMapper", "upgrade")
                    .filteredOn("heartbeat"::equals)
                    .hasSizeLessThan(12);
        }
    }
}
