package dev.precedent.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.callback.CallResult;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallVerdictTest {
    private static final String OPENING =
            "We have released a fix in 4.0. Have you been able to try it, and does it work for you now?";

    /** After the opening, the customer and the assistant take turns. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Yes, it works now.                                                                      | FIXED
            Yes.                                                                                    | FIXED
            We upgraded on Monday and the problem is gone.                                          | FIXED
            Not tried yet. / Could you try it now? / Done, and it works now.                        | FIXED
            It works now. / Glad to hear it. / Thanks, goodbye.                                     | FIXED
            It still fails. / Could you restart it? / Oh, that fixed it.                            | FIXED
            It still fails.                                                                         | STILL_BROKEN
            We upgraded. / Does it work for you now? / No.                                          | STILL_BROKEN
            It still fails. / Can you hear me? / Yes, the headset is working now.                   | STILL_BROKEN
            It still fails. / Shall I pass it to Sam? / That works for me.                          | STILL_BROKEN
            No.                                                                                     | UNKNOWN
            It still fails, but we have not upgraded yet.                                           | UNKNOWN
            Not tried yet. / May we call on Tuesday? / Tuesday works for me, thanks.                | UNKNOWN
            Not tried yet. / May we call on Tuesday to see if the fix helped? / That works for me.  | UNKNOWN
            Hello? Yes, that works, I have five minutes. / Good. / We have not upgraded yet.        | UNKNOWN
            Who is this? / Is it a good time? / Yes.                                                | UNKNOWN
            Hello. / Does it still fail? / Yes.                                                     | UNKNOWN
            """)
    void goodNewsCountsOnlyAsAnAnswerAboutTheFix(String call, CallResult.Kind result) {
        String[] words = (OPENING + " / " + call).split(" / ", -1);
        assertThat(CallVerdict.in(IntStream.range(0, words.length)
                        .mapToObj(at -> new Utterance(
                                at % 2 == 0 ? Utterance.Speaker.ASSISTANT : Utterance.Speaker.CUSTOMER,
                                words[at],
                                Instant.EPOCH,
                                null))
                        .toList()))
                .hasValue(result);
    }
}
