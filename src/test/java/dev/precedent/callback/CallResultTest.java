package dev.precedent.callback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Comment;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallResultTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /precedent fixed                          | false | FIXED
            /precedent still broken: times out        | false | STILL_BROKEN
            /precedent not reached                    | false | NOT_REACHED
            Customer confirmed that it works now.     | true  | FIXED
            Confirmed fixed                           | true  | FIXED
            Customer confirmed that it works now.     | false |
            Still broken for them.                    | true  | STILL_BROKEN
            Could not reach them, left a voicemail.   | true  | NOT_REACHED
            Told them that it is fixed.               | true  |
            They said they will test it next week.    | true  |
            Done                                      | true  |
            """)
    void readsAnAgentsWord(String body, boolean closed, CallResult.Kind kind) {
        Comment comment =
                TicketBuilder.ticket("A-1").agent(body).build().comments().get(0);

        assertThat(CallResult.in(comment, closed).map(CallResult::kind)).isEqualTo(Optional.ofNullable(kind));
    }
}
