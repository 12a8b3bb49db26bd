package dev.precedent.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallbackCsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1          | '=1+1
            ` @SUM(A1)`   | `' @SUM(A1)`
            -2            | '-2
            Acme;=1+1     | Acme;'=1+1
            Smith-Jones   | Smith-Jones
            """)
    void aCellIsNeverAFormula(String text, String cell) {
        assertThat(CallbackCsv.text(text)).isEqualTo(cell);
    }
}
