package dev.precedent.memory;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            That is far too expensive for a team of ten.           | price
            We don't have the budget. Maybe next quarter.          | price timing
            Another vendor has made us an offer.                   | competitor
            I need to check with my manager.                       | authority
            It doesn't integrate with our ERP.                     | feature
            We are worried about data residency.                   | security
            Migrating would take too long.                         | effort
            We don't want to commit to a year.                     | contract
            It is not too expensive at all.                        |
            The export is too slow, and the price list is wrong.   |
            """)
    void readsWhatHoldsACustomerBack(String words, String objections) {
        assertThat(Objection.in(words).stream().map(Objection::id).collect(joining(" ")))
                .isEqualTo(objections == null ? "" : objections);
    }
}
