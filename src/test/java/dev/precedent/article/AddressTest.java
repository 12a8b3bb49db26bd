package dev.precedent.article;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "https://help.example.com/en-US/kb/export#w_limits, http://help.example.com/kb/export/, true",
        "https://example.com/hc/de/articles/1234567-Grenzen, https://www.example.com/hc/en-us/articles/1234567-Limits, true",
        "https://fr.help.example.com/export?utm_source=mail&lang=fr, https://help.example.com/export, true",
        "https://example.com/view?page=1, https://example.com/view?page=2, false",
        "https://example.com/#/export, https://example.com/#/import, false",
        "https://example.com/kb/it, https://example.com/kb/hr, false"
    })
    void linksLeadToOnePageWhateverTheirLocaleOrFragment(String link, String other, boolean same) {
        assertThat(Address.of(link).equals(Address.of(other))).isEqualTo(same);
    }
}
