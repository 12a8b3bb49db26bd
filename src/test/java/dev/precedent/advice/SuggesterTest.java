package dev.precedent.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.search.SearchText;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggesterTest {
    private static final Evidence EVIDENCE = new Evidence(
            List.of(new Evidence.Precedent(
                    new Evidence.Source(1, "SUP-1", true), "Export in UTF-8 fails", "fixed in 2.3", true, null)),
            List.of());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Use UTF-8, as in SUP-1. Then check.            | Use UTF-8, as in SUP-1. Then check.
            See SUP-1. SUP-12 says otherwise.              | See SUP-1.
            SUP-1 is fixed in 2.3. It is fixed in 2.2 too. | SUP-1 is fixed in 2.3.
            <think>SUP-9?</think>Follow SUP-1.             | Follow SUP-1.
            Restart everything.                            |
            See SUP-10.                                    |
            """)
    void keepsOnlyWhatTheEvidenceBearsOut(String answer, String kept) {
        assertThat(new Suggester(prompt -> Optional.of(answer)).suggest(new SearchText("Export fails", ""), EVIDENCE))
                .isEqualTo(Optional.ofNullable(kept));
    }
}
