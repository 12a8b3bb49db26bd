package dev.precedent.memory;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.amendment.History;
import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ticket is from Saturday, 1 March 2025. */
class CustomerReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            c: I prefer email.                                              | contact e-mail
            c: Please don't call me, email only.                            | contact e-mail
            c: Please call me instead, I rarely read mail.                  | contact phone
            c: Please do not call us.                                       | contact not phone
            c: The best way to reach me is by phone.                        | contact phone
            c: Please call me tomorrow.                                     |
            c: We are based in Berlin (CET).                                | time_zone CET
            c: Our time zone is America/New_York.                           | time_zone America/New_York
            c: We're on the enterprise plan with a 4-hour SLA.              | tier Enterprise; sla 4 hours
            c: Our SLA is 8 business hours.                                 | sla 8 business hours
            c: We have 120 seats and our contract renews in March 2026.     | seats 120; renewal in March 2026
            c: We run version 2.1.4 on Ubuntu 22.04 with Postgres 14.       | version 2.1.4; system Ubuntu 22.04; database PostgreSQL 14
            c: We upgraded from 2.1 to 2.3 yesterday.                       | version 2.3
            c: We are self-hosted and we sign in through Okta.              | hosting on their own servers; sign_in Okta
            c: I am using Firefox 121, not Chrome.                          | uses Firefox 121
            c: We have not upgraded to 8.0 yet; still on version 7.4.       | version 7.4
            c: I never check email so give me a ring instead.               | contact phone
            c: Can you reply in German please?                              | language German
            c: Please do not contact us again.                              | opt_out callbacks
            c: Remove us from your contact list, we want nothing more.      | opt_out callbacks
            c: Don't contact us again until it is fixed.                    |
            c: If we use MySQL, would that help?                            |
            c: We used to run Oracle.                                       |
            c: We do not use Windows.                                       |
            c: We use 2.5 GB of memory.                                     |
            a: Customer prefers phone calls.                                | contact phone
            a: They are on the Gold tier.                                   | tier Gold
            a: I am using Chrome on Windows and cannot reproduce it.        |
            a: Make sure you are running 2.3.                               |
            """)
    void readsFacts(String thread, String expected) {
        assertThat(read(thread, Memory.Type.FACT)
                        .map(fact ->
                                fact.details().topic() + " " + fact.details().value())
                        .collect(joining("; ")))
                .isEqualTo(requireNonNullElse(expected, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            c: I will send the logs by Friday.                                  | CUSTOMER 2025-03-07 open
            c: I will send the logs by Friday. / c: Logs attached.              | CUSTOMER 2025-03-07 kept
            c: I will send the logs by Friday. / c: I have not sent them yet.   | CUSTOMER 2025-03-07 open
            a: We'll get back to you tomorrow. / c: Any news?                   | DESK 2025-03-02 open
            a: We'll get back to you tomorrow. / a: It is a bug in the parser.  | DESK 2025-03-02 kept
            a: We will refund you within 3 business days. / a: Anything else?   | DESK 2025-03-05 open
            a: We will refund you by March 20th. / a: Refunded today.           | DESK 2025-03-20 kept
            a: Our team will ship a patch on 5 February.                        | DESK 2026-02-05 open
            a: I will call you next Tuesday.                                    | DESK 2025-03-04 open
            a: I will send you the new invoice.                                 | DESK null open
            a: I will call you on 31 April.                                     | DESK null open
            a: I'll get back to you by Tuesday. / a: Sorry, no news yet.        | DESK 2025-03-04 open
            a: You'll have the report by 8 March.                               | DESK 2025-03-08 open
            a: Let me check with billing and update you by EOD.                 | DESK 2025-03-01 open
            a: We will look into it.                                            |
            a: We will close this ticket tomorrow.                              |
            a: If it recurs we will call you on Monday.                         |
            c: We will cancel by Friday.                                        |
            """)
    void readsPromisesWithTheirDueDates(String thread, String expected) {
        assertThat(read(thread, Memory.Type.PROMISE)
                        .map(promise -> promise.details().side() + " "
                                + promise.details().due() + (promise.isOpenPromise() ? " open" : " kept"))
                        .collect(joining("; ")))
                .isEqualTo(requireNonNullElse(expected, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a: Refund of 200 EUR approved by Dana Okafor.       | Dana Okafor
            a: Dana Okafor has approved a 10% discount.         | Dana Okafor
            a: I have waived the late fee.                      | Agent
            a: The trial extension was denied by our manager.   | our manager
            a: Extended their trial by 30 days per Sarah Kim.   | Sarah Kim
            a: Refund approved.                                 | not named
            a: The refund needs to be approved by Dana.         |
            a: The refund was not approved yet.                 |
            a: The design was approved by Dana.                 |
            c: Dana approved a full refund.                     |
            """)
    void readsDecisionsWithTheirApprovers(String thread, String approver) {
        assertThat(read(thread, Memory.Type.POLICY)
                        .map(decision -> decision.details().approver())
                        .findFirst())
                .isEqualTo(Optional.ofNullable(approver));
    }

    @Test
    void keepsTheLastTenTurnsInOrderAsStandaloneSentences() {
        String thread = IntStream.rangeClosed(1, 12)
                .mapToObj(n -> (n % 2 == 0 ? "a" : "c") + ": Turn " + n)
                .collect(joining(" / "));

        assertThat(read(thread, Memory.Type.TURN).map(Memory::text))
                .hasSize(10)
                .startsWith("Harbor Mills Ltd wrote: \"Turn 3\"")
                .endsWith("Agent wrote: \"Turn 12\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c: We prefer e-mail. / c: We prefer phone calls.               | 1
            c: We prefer phone. / c: Please do not call us.                | 1
            c: We prefer e-mail. / c: Please do not call us.               | 0
            c: We use Postgres. / c: We use PostgreSQL 14.                 | 0
            c: We use Postgres 14. / c: We use MySQL 8.                    | 1
            c: Our time zone is CET. / c: Our time zone is Europe/Berlin.  | 0
            c: Our time zone is CET. / c: Our time zone is PST.            | 1
            c: We run 2.1. / c: We run 2.3.                                | 0
            c: We run 2.3. / c: We run 2.1.                                | 1
            c: We use Chrome. / c: We use Firefox.                         | 0
            """)
    void statementsThatDisagreeAreAConflict(String thread, int conflicts) {
        List<Remembered> newestFirst = read(thread, Memory.Type.FACT)
                .sorted(Comparator.comparing(Memory::at).reversed())
                .map(fact -> Remembered.of(fact, History.NONE))
                .toList();

        assertThat(newestFirst).hasSize(2);
        assertThat(Facts.of(newestFirst).conflicts()).hasSize(conflicts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Raised the limit since they are on the Gold plan     | Raised the limit …
            Raised the limit; (customer) prefers phone calls     | Raised the limit …
            Upgraded them to 2.3, and moved to Postgres 14       | Upgraded them to 2.3, and moved to Postgres 14
            """)
    void aFixLosesWhatItSaysOfTheAccount(String action, String shared) {
        assertThat(FactReader.withoutPersonalFacts(action)).isEqualTo(shared);
    }

    private static Stream<Memory> read(String thread, Memory.Type type) {
        TicketBuilder builder = TicketBuilder.ticket("A-1");
        for (String comment : thread.split(" / ", -1)) {
            builder = comment.startsWith("c:")
                    ? builder.customer(comment.substring(3))
                    : builder.comment(new Party("agent", "Agent"), comment.substring(3), Comment.Visibility.PUBLIC);
        }
        Ticket ticket = builder.build();
        return CustomerReader.read(new StoredTicket(1, ticket), ticket.customer(), List.of()).stream()
                .filter(memory -> memory.type() == type);
    }
}
