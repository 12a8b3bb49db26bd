package dev.precedent.experience;

import static dev.precedent.support.TicketBuilder.ticket;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadReaderTest {
    /** A thread is written "a: ... / c: ...", for agent and customer; experiences as "OUTCOME action / ...". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Fixed | a: Restarted the worker; no change. / a: Batch size 500 fixed it: 100,000 rows in 34 s. | FAILURE Restarted the worker / SUCCESS Batch size 500
            Fixed | a: Restarting the worker did not help.                                        | FAILURE Restarting the worker
            Fixed | a: We restarted the worker, but the export still fails.                       | FAILURE Restarted the worker
            Fixed | a: Streamed the CSV and raised the proxy timeout; 100,000 rows in 34 s.       | SUCCESS Streamed the CSV and raised the proxy timeout
            Fixed | a: Fixed by raising the pool size to 50.                                      | SUCCESS Raising the pool size to 50
            Done  | a: Hi Marta, could you please clear the cache and let us know? / c: That worked, thanks! | SUCCESS Clear the cache
            Done  | a: Please try clearing the cache. / c: I cleared it and it still fails.       | FAILURE Clearing the cache
            Done  | a: Raised the limit. Restarted the node. / c: Works now.                      | SUCCESS Raised the limit. Restarted the node
            Done  | a: Raised the limit to 20. / c: Works now. / c: The problem is back.          | FAILURE Raised the limit to 20
            Done  | a: Lowered the batch size. / c: It helped a little.                           | PARTIAL Lowered the batch size
            Done  | a: The limit was too low, so we raised it to 20. / c: All good.           | SUCCESS The limit was too low, so we raised it to 20
            Done  | a: Please post the exact command. / c: In my case it has solved the problem. | UNKNOWN Closed as Done
            Done  | a: Changed this reference to: / c: Works now.                                 | UNKNOWN Closed as Done
            Done  | a: Raised the limit to 20.                                                    | UNKNOWN Raised the limit to 20
            Done  | a: Raised the limit to 20. This should have fixed it.                         | UNKNOWN Raised the limit to 20
            Done  | a: Raised the limit to 20. Let us know if it still fails.                     | UNKNOWN Raised the limit to 20
            Done  | a: Raised the limit to 20. / a: Has that fixed it?                            | UNKNOWN Raised the limit to 20
            Done  | a: Raised the limit to 20. / c: I have not verified it yet.                   | UNKNOWN Raised the limit to 20
            Done  | a: Please clear the cache. That fixes it.                                     | UNKNOWN Clear the cache
            Done  | a: Closing for inactivity.                                                    | UNKNOWN Closed as Done
            Done  | a: Please reinstall the app. / a: Closing for inactivity.                     | UNKNOWN Closed as Done
            Done  | a: The fix is to raise the limit. / a: No response, so closing.               | UNKNOWN Closed as Done
            Done  | a: Raised the limit. / c: /precedent worked 1, that fixed it                  | UNKNOWN Raised the limit
            Done  | a: Enabled retries. / c: That fixed it. / c: Spoke too soon, the duplicates are back this morning. | FAILURE Enabled retries
            Done  | a: Enabled retries. / c: That fixed it. / c: Unfortunately the duplicates have returned. | FAILURE Enabled retries
            Done  | c: Even after reinstalling the desktop agent it is stuck.                     | FAILURE Reinstalling the desktop agent
            Done  | c: We already tried logging out and back in. Neither helped.                  | FAILURE Logging out and back in
            Done  | a: Please disable the ad blocker. / a: We renewed the API key. / c: The ad blocker made no difference, but the new key fixed it. | FAILURE Disable the ad blocker / SUCCESS Renewed the API key
            Done  | a: Reset the counter. / c: The old version works fine. The new one skips numbers as before. | FAILURE Reset the counter
            Done  | a: Generated a new host key. / c: That solved it.                             | SUCCESS Generated a new host key
            Done  | a: Reviewed the settings. / c: Works now.                                     | UNKNOWN Closed as Done
            Done  | a: Moved it to a bigger disk. / c: Looks good, no more gaps.                  | SUCCESS Moved it to a bigger disk
            Done  | a: Raised the limit. / c: Perfect, now it fails with a 500 instead.           | FAILURE Raised the limit
            Done  | a: Reset the lock. / c: It works for me but my team is still locked out.      | PARTIAL Reset the lock
            Done  | a: Raised the limit. / c: Works fine on my machine.                           | UNKNOWN Raised the limit
            Cannot Reproduce | a: Restarted the fax gateway. / c: Works now.                      | UNKNOWN Closed as Cannot Reproduce
            Won't Fix | a: The workaround is to export by month.                                  | UNKNOWN Export by month
            Won't Fix | a: Please reinstall the app. / a: Closing for inactivity.                 | UNKNOWN Closed as Won't Fix
            Cannot Reproduce | a: Installed the latest build and it works fine.                   | UNKNOWN Closed as Cannot Reproduce
            Invalid | a: Please restart it. / a: I have the same issue.                            | UNKNOWN Closed as Invalid
            Done  | a: Rebuilt the index. / c: Works fine on staging but production is the same as before. | FAILURE Rebuilt the index
            Done  | a: Please clear your cache. / c: It was working fine last week.               | UNKNOWN Clear your cache
            Done  | a: Please update your driver. / c: I did not do that. I plugged in another headset and it works now. | UNKNOWN Update your driver
            Done  | a: Restarted the gateway. / c: The other issue with billing is fixed. I have not tested the fax yet. | UNKNOWN Restarted the gateway
            Done  | a: Enabled auto-rotation. / c: My colleague says it works for her, but mine are sideways. | UNKNOWN Enabled auto-rotation
            Done  | a: Restarted the worker. / a: Engineering shipped a patch overnight. / c: Working now. | SUCCESS Shipped a patch overnight
            Done  | a: Restarted the worker. / a: The vendor repaired their link. / c: Working now. | UNKNOWN Restarted the worker
            Done  | a: Restarted the worker. / a: Any news? / c: Working now.                     | SUCCESS Restarted the worker
            Done  | a: Added a parser. I also fixed the issue with links.                         | UNKNOWN Added a parser
            Done  | a: Do not reset the app. Sync the phone clock instead. / c: That did the trick. | SUCCESS Sync the phone clock instead
            Done  | a: We restarted the server, which did not help, and then we purged the CDN, which fixed it. | FAILURE Restarted the server / SUCCESS Purged the CDN
            Done  | a: The driver was old; upgrading it to 4.2 sorted it. / c: Confirmed, all good. | SUCCESS Upgrading it to 4.2
            Done  | a: Reset the card token. / c: Still declined.                                 | FAILURE Reset the card token
            Done  | a: Replaced the cable. / c: It worked for ten minutes and then dropped again. | FAILURE Replaced the cable
            Done  | a: Resent the mail. / c: Nope. / a: Removed the block. / c: Got the email, I am in. | FAILURE Resent the mail / SUCCESS Removed the block
            Done  | a: Raised the limit. / c: I am out of the office until May. For anything that is still broken, call Jo. | UNKNOWN Raised the limit
            Done  | a: Reinstalled the driver. / c: I wish I could say that fixed it.             | UNKNOWN Reinstalled the driver
            Done  | a: Raised the limit. / c: Never mind, it was our spreadsheet. All good.       | UNKNOWN Raised the limit
            Invalid | a: Updated the ticket description. / c: Still happens.                      | UNKNOWN Closed as Invalid
            """)
    void readsAttemptsAndTheirOutcomes(String resolution, String thread, String expected) {
        TicketBuilder ticket = ticket("A-1").closed(resolution);
        for (String comment : thread.split(" / ", -1)) {
            ticket = comment.startsWith("c:")
                    ? ticket.customer(comment.substring(3))
                    : ticket.agent(comment.substring(3));
        }
        assertThat(ThreadReader.read(ticket.build()).stream()
                        .map(found -> found.outcome() + " " + found.action())
                        .collect(joining(" / ")))
                .isEqualTo(expected);
    }

    @Test
    void keepsTheSourceTheTimeAndOnlyTheWordsThatVerify() {
        Ticket ticket = ticket("A-1")
                .agent("Switched to streaming.")
                .customer("Our Oslo office says hello, and that fixed it: 9 rows in 3 s, on plan Gold.")
                .build();
        assertThat(ThreadReader.read(ticket))
                .containsExactly(new Experience(
                        "Switched to streaming",
                        Outcome.SUCCESS,
                        "that fixed it: 9 rows in 3 s",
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
        assertThat(ThreadReader.read(ticket))
                .extracting(Experience::outcome, Experience::action)
                .containsExactly(tuple(Outcome.FAILURE, "Restarting the server"));
    }

    @Test
    void aListOfThingsTriedInVainCountsAndAVerdictLeavesOutTheCustomersBusiness() {
        Ticket ticket = ticket("A-1")
                .describing("Things we tried without success:\n- reinstalled the agent\n- clearing the cache")
                .agent("Raised the limit.")
                .customer("That fixed it for our 340 trucks.")
                .build();

        assertThat(ThreadReader.read(ticket))
                .extracting(Experience::action, Experience::outcome, Experience::verification)
                .containsExactly(
                        tuple("Reinstalled the agent", Outcome.FAILURE, null),
                        tuple("Clearing the cache", Outcome.FAILURE, null),
                        tuple("Raised the limit", Outcome.SUCCESS, "That fixed it"));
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
        assertThat(ThreadReader.read(ticket)).isEmpty();
    }

    @Test
    void codeAndQuotationsAreNotRead() {
        assertThat(ThreadReader.read(ticket("A-1")
                        .agent("Look:\n    Restarted worker; no change\n> Raised it and it works now")
                        .build()))
                .isEmpty();
    }

    @Test
    void aVerifiedReleaseTakesTheCreditNotTheLastSuggestion() {
        Ticket ticket = ticket("A-1")
                .agent("Please clear the cache.")
                .agent("Verified fixed on the nightly build.")
                .fixedIn("Sprint 12", "2.3")
                .build();
        assertThat(ThreadReader.read(ticket))
                .extracting(Experience::outcome, Experience::action)
                .containsExactly(tuple(Outcome.SUCCESS, "Fixed in 2.3"));
    }
}
