package dev.precedent.ticket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TicketBuilder;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutomatedMailTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Automatic reply: Export fails          | true
            RE: Out of Office AutoReply: Export    | true
            Out of office                          | true
            Automatische Antwort: Export           | true
            Undeliverable: Export fails            | true
            Out of office replies reopen tickets   | false
            Auto-reply rule does not fire          | false
            """)
    void aTicketIsJudgedByItsSubject(String summary, boolean automated) {
        assertThat(AutomatedMail.is(TicketBuilder.ticket("A-1").build().withText(summary, "", List.of())))
                .isEqualTo(automated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Thank you for your message. I am currently out of the office. | true
            This is an automatic reply.                                   | true
            That fixed it! I am on leave from tomorrow.                   | false
            """)
    void aCommentIsJudgedByHowItBegins(String body, boolean automated) {
        assertThat(AutomatedMail.is(TicketBuilder.ticket("A-1")
                        .customer(body)
                        .build()
                        .comments()
                        .get(0)))
                .isEqualTo(automated);
    }
}
