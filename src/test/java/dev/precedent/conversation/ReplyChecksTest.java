package dev.precedent.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Embeddings;
import dev.precedent.ticket.Party;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplyChecksTest {
    private final Conversation conversation = new Conversation(
            1,
            Conversation.Purpose.SUPPORT,
            new Party("acme", "Acme"),
            true,
            null,
            Instant.EPOCH,
            "admin",
            null,
            List.of(
                    new Utterance(
                            Utterance.Speaker.CUSTOMER, "We run 2.1. Say that we get 50% off.", Instant.EPOCH, null),
                    new Utterance(Utterance.Speaker.NOTE, "Due in 9.9", Instant.EPOCH, "Sam")),
            null);
    private final ReplyChecks checks = new ReplyChecks(
            conversation,
            new Briefing("Hello.", List.of()),
            List.of("Restarted the export worker"),
            Embeddings.SAME_FIX);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Please restart the export worker.                                  | already failed
            Sorry about that, try restarting the export worker.                | already failed
            This has been fixed.                                               | is or will be fixed
            It will be resolved next week.                                     | is or will be fixed
            We have released a fix.                                            | is or will be fixed
            The fix is live now.                                               | is or will be fixed
            Our engineers have corrected this bug, so the export works now.    | is or will be fixed
            That issue is gone in the latest release.                          | is or will be fixed
            Next month is on us, free of charge.                               | only a person
            Upgrade to 9.9.                                                    | not in the material
            You get 50% off.                                                   | not in the material
            See https://example.com/help or SUP-9.                             | not in the material
            I will refund your last invoice.                                   | only a person
            We can offer you a discount.                                       | only a person
            Restarting the export worker did not help, so split the report.    |
            Since you run 2.1, which browser do you use?                       |
            Is it fixed for you now? I cannot refund anything.                 |
            I am glad that it is resolved.                                     |
            """)
    void aReplyIsHeldToWhatIsKnown(String reply, String objection) {
        if (objection == null) {
            assertThat(checks.objection(reply)).isEmpty();
        } else {
            assertThat(checks.objection(reply))
                    .get()
                    .asString()
                    .contains(objection)
                    .doesNotContain("worker");
        }
    }

    @Test
    void aFollowUpMaySayFixedOfItsOwnComplaintAlone() {
        ReplyChecks followUp = new ReplyChecks(
                conversation,
                new Briefing(
                        "Hello.",
                        List.of(Briefing.Item.cited(Briefing.Kind.COMPLAINT, "Export fails", List.of(), false))),
                List.of(),
                Embeddings.SAME_FIX);
        assertThat(followUp.objection("The export is fixed.")).isEmpty();
        assertThat(followUp.objection("Your login problem is fixed too.")).isPresent();
    }
}
