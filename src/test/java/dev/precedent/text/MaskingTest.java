package dev.precedent.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Write to jörg.o'neil+x@mail.example.org.              | Write to (e-mail).
            +49 30 901820, (415) 555-0132 or 415.555.0132         | (phone), (phone) or (phone)
            Ring 020 7946 0958, 06 12 34 56 78 or 07700900123     | Ring (phone), (phone) or (phone)
            Call me on 5550132 today                              | Call me on (phone) today
            4111-1111-1111-1111, 3782 822463 10005, 4111111111111111 | (card), (card), (card)
            password=hunter2 and {"api_key": "a b c"}             | password=(secret) and {"api_key": (secret)}
            My password is Tr0ub4dor&3 by the way                 | My password is (secret) by the way
            The password for the admin account is Winter2026!     | The password for the admin account is (secret)
            DB_PASS=qwerty77, passphrase "blue moon"              | DB_PASS=(secret) passphrase (secret)
            Login is admin / S3cr3tPass9                          | Login is admin / (secret)
            curl -u bob:Tr0ub4dor; mysql -pR00tpw1                | curl -u bob:(secret) mysql -p(secret)
            My password is correct horse battery.                 | My password is (secret).
            DB_PASSWORD: correcthorse                             | DB_PASSWORD: (secret)
            Authorization: Basic dXNlcjpwYXNz                     | Authorization: Basic (secret)
            Bearer abc.def.ghi                                    | Bearer (secret)
            postgres://app:s3cr@t@db/x?key=abcdef12               | postgres://(secret)@db/x?key=(secret)
            Use sk-test-0123456789abcdefgh or AKIAABCDEFGHIJKLMNOP | Use (secret) or (secret)
            eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln              | (secret)
            0123456789abcdef0123456789abcdef                      | (secret)
            -----BEGIN RSA PRIVATE KEY----- MIIB cut off          | (secret)
            """)
    void contactDetailsCardsAndSecretsAreMasked(String text, String masked) {
        assertThat(Masking.of(text)).isEqualTo(masked);
        assertThat(Masking.of(masked)).isEqualTo(masked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The password is rejected, and the token is invalid.",
                "Token: expired",
                "On 2025-03-01 09:15:22, version 10.2.3, 100,000 rows in 34 s, error 504 at 1740820522000",
                "AbstractAnnotationConfigDispatcherServletInitializer failed on http://host:8080/a",
                "The bearer token expired"
            })
    void errorsVersionsAndTimesAreLeftAlone(String text) {
        assertThat(Masking.of(text)).isEqualTo(text);
    }

    @Test
    void aCutLeavesNoHalfOfASecret() {
        assertThat(Masking.head("Card 4111 1111 1111 1111 was declined", 18)).isEqualTo("Card (card) was de");
    }
}
