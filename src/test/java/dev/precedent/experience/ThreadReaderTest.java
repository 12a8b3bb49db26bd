package dev.precedent.experience;

import static dev.precedent.support.TicketBuilder.ticket;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadReaderTest {
    /** A thread is written "a: ... / c: ...", for agent and customer; what is read as "OUTCOME words / ...". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a: Restarted the worker; no change. / a: Switched the export to streaming. / c: That fixed it: 9 rows in 3 s. | FAILURE Restarted the worker / SUCCESS Switched the export to streaming.
            a: Restarting the worker did not help.                                  | FAILURE Restarting the worker did not help.
            a: We restarted the worker, but the export still fails.                 | FAILURE We restarted the worker
            a: Fixed by raising the pool size to 50.                                | SUCCESS Fixed by raising the pool size to 50.
            a: Please upload the new certificate. / c: That fixed it                | SUCCESS Please upload the new certificate.
            a: Hi Marta, could you please clear the cache? / c: That worked, thanks! | SUCCESS could you please clear the cache?
            a: See https://help.example.com/limits / c: That solved it, thanks      | SUCCESS See https://help.example.com/limits
            a: Raised the limit. / c: Works now. / a: Closing this ticket.          | SUCCESS Raised the limit.
            a: Please try clearing the cache. / c: I cleared it and it still fails. | FAILURE Please try clearing the cache.
            a: Reset the card token. / c: Still declined.                           | FAILURE Reset the card token.
            a: Raised the limit to 20. / c: Works now. / c: The problem is back.    | FAILURE Raised the limit to 20.
            a: Raised the limit to 20.                                              | UNKNOWN Raised the limit to 20.
            a: Raised the limit to 20. This should have fixed it.                   | UNKNOWN Raised the limit to 20. This should have fixed it.
            a: Raised the limit to 20. / a: Has that fixed it?                      | UNKNOWN Raised the limit to 20.
            a: Raised the limit to 20. / c: I have not verified it yet.             | UNKNOWN Raised the limit to 20.
            a: Please clear your cache. / c: It was working fine last week.         | UNKNOWN Please clear your cache.
            a: Raised the limit. / c: /precedent worked 1, that fixed it            | UNKNOWN Raised the limit.
            a: Raised the limit. / c: I am out of the office until May. For anything that is still broken, call Jo. | UNKNOWN Raised the limit.
            a: Bitte löschen Sie den Ordner Cache und starten Sie neu. / c: Danke, jetzt geht es wieder. | SUCCESS Bitte löschen Sie den Ordner Cache und starten Sie neu.
            a: バージョンは何ですか？ / c: 4.2 / a: 設定画面でキャッシュを削除してから、アプリを再起動してください。 / c: 直りました。 | UNKNOWN 設定画面でキャッシュを削除してから、アプリを再起動してください。
            a: Could you send us the log file and your version?                     | UNKNOWN Closed as Done
            a: Thanks for reaching out. We are looking into it and will get back to you. | UNKNOWN Closed as Done
            a: Closing for inactivity.                                              | UNKNOWN Closed as Done
            a: We have not heard back from you, so we are closing this ticket.      | UNKNOWN Closed as Done
            a: Could you send us the logs? / c: Never mind, it works now. You can close this. | UNKNOWN Closed as Done
            a: Please clear the app storage. / c: That fixed it, thanks! / c: Spoke too soon, it is crashing again. | FAILURE Please clear the app storage.
            c: Solved.                                                               | UNKNOWN Closed as Done
            """)
    void readsTheAnswerAndWhatFailed(String thread, String expected) {
        assertThat(read(thread).stream()
                        .map(found -> found.outcome() + " " + found.action())
                        .collect(joining(" / ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "That fixed it. / c: Spoke too soon, the duplicates are back this morning.",
                "That fixed it. / c: Unfortunately the duplicates have returned.",
                "The old version works fine. The new one skips numbers as before.",
                "Perfect, now it fails with a 500 instead.",
                "It works for me but my team is still locked out.",
                "Works fine on staging but production is the same as before.",
                "My colleague says it works for her, but mine are sideways.",
                "It worked for ten minutes and then dropped again.",
                "I wish I could say that fixed it.",
                "I will tell you tomorrow whether it works now.",
                "Thanks, will try."
            })
    void theWordsOfSuccessAreNotAlwaysOne(String reply) {
        assertThat(read("a: Raised the limit. / c: " + reply))
                .extracting(Experience::outcome)
                .doesNotContain(Outcome.SUCCESS);
    }

    @Test
    void stepsStayWholeWithTheirWarningAndCodeAndWithoutTheMailAroundThem() {
        String steps = """
                1. Back up your files first or they will be lost.
                2. Delete the sync folder:
                    rm -r ~/.sync
                3. Sign in again, as https://help.example.com/sync shows.""";

        assertThat(read("a: Hi Marta,\n\n" + steps + "\n\nKind regards,\nAna / c: Thanks, that worked."))
                .extracting(Experience::action, Experience::outcome)
                .containsExactly(tuple(steps, Outcome.SUCCESS));
    }

    @Test
    void aCustomersOwnSolutionIsTheAnswer() {
        String found = "Found it: our proxy was stripping the header. I added the host to its list and it works now.";

        assertThat(read("a: Please reinstall the app. / c: Still broken. / c: " + found))
                .filteredOn(Experience::isAnswer)
                .extracting(Experience::action, Experience::commentId)
                .containsExactly(tuple(found, "c3"));
    }

    @Test
    void aQuotationThatIsCutSaysSo() {
        String reply = "Open the settings, and then set the limit of each queue to 20.\n".repeat(60);

        assertThat(read("a: " + reply + " / c: That fixed it.").get(0).action())
                .hasSizeLessThanOrEqualTo(2000)
                .endsWith("to 20. […]");
    }

    @Test
    void keepsTheSourceTheTimeAndOnlyTheWordsThatVerify() {
        Ticket ticket = ticket("A-1")
                .agent("Switched to streaming.")
                .customer("That fixed it: 9 rows in 3 s, on plan Gold.")
                .build();
        assertThat(ThreadReader.read(ticket, true))
                .containsExactly(new Experience(
                        "Switched to streaming.",
                        Outcome.SUCCESS,
                        "That fixed it: 9 rows in 3 s",
                        Experience.Source.THREAD,
                        "c1",
                        ticket.comments().get(1).created(),
                        null));
    }

    @Test
    void whatTheReporterAlreadyTriedCountsButNotTheirStepsToReproduce() {
        Ticket ticket = ticket("A-1")
                .describing(
                        "Add a row. Saving the file still fails.\nWe already tried restarting the server, but it did not help.")
                .build();
        assertThat(ThreadReader.read(ticket, true))
                .extracting(Experience::outcome, Experience::action)
                .containsExactly(tuple(Outcome.FAILURE, "We already tried restarting the server"));
    }

    @Test
    void aListOfThingsTriedInVainCountsAndAVerdictLeavesOutTheCustomersBusiness() {
        Ticket ticket = ticket("A-1")
                .describing("Things we tried without success:\n- reinstalled the agent\n- clearing the cache")
                .agent("Raised the limit.")
                .customer("That fixed it for our 340 trucks.")
                .build();

        assertThat(ThreadReader.read(ticket, true))
                .extracting(Experience::action, Experience::outcome, Experience::verification)
                .containsExactly(
                        tuple("reinstalled the agent", Outcome.FAILURE, null),
                        tuple("clearing the cache", Outcome.FAILURE, null),
                        tuple("Raised the limit.", Outcome.SUCCESS, "That fixed it"));
    }

    @Test
    void aBystandersOwnTroubleIsNoVerdict() {
        Ticket ticket = ticket("A-1")
                .agent("I used the nightly build.")
                .comment(
                        new Party("other", "Other"),
                        "I still see a black screen after the logo.",
                        Comment.Visibility.PUBLIC)
                .build();
        assertThat(ThreadReader.read(ticket, true)).isEmpty();
    }

    @Test
    void codeAndQuotationsAreNotRead() {
        assertThat(ThreadReader.read(
                        ticket("A-1")
                                .agent("Look:\n    Restarted worker; no change\n> Raised it and it works now")
                                .build(),
                        true))
                .isEmpty();
    }

    @Test
    void aVerifiedReleaseTakesTheCreditNotTheLastSuggestion() {
        Ticket ticket = ticket("A-1")
                .agent("Please clear the cache.")
                .agent("Verified fixed on the nightly build.")
                .fixedIn("Sprint 12", "2.3")
                .build();
        assertThat(ThreadReader.read(ticket, true))
                .extracting(Experience::outcome, Experience::action)
                .containsExactly(tuple(Outcome.SUCCESS, "Fixed in 2.3"));
    }

    private static List<Experience> read(String thread) {
        TicketBuilder ticket = ticket("A-1").closed("Done");
        for (String comment : thread.split(" / ", -1)) {
            ticket = comment.startsWith("c:")
                    ? ticket.customer(comment.substring(3))
                    : ticket.agent(comment.substring(3));
        }
        return ThreadReader.read(ticket.build(), true);
    }
}
