package dev.precedent.experience;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;

class RelapsesTest {
    private final TicketBuilder fixed = TicketBuilder.ticket("A-1")
            .agent("Restarted the worker; no change.")
            .agent("Raised the limit.");

    @Test
    void aReopeningCountsAgainstTheFixWhetherOrNotItWasConfirmed() {
        assertThat(blamed(fixed.reopened())).containsExactly("Raised the limit.");
        assertThat(blamed(TicketBuilder.ticket("A-2")
                        .agent("Raised the limit.")
                        .customer("Works now.")
                        .reopened()
                        .agent("Rotated the key.")
                        .customer("That fixed it.")
                        .closed("Done")))
                .containsExactly("Raised the limit.");
    }

    @Test
    void aThankYouThatReopensTheTicketDoesNot() {
        assertThat(blamed(fixed.reopened().customer("Thanks a lot!"))).isEmpty();
    }

    @Test
    void whereTheSourceKeepsNoHistoryACommentTellsOfIt() {
        assertThat(blamed(fixed.customer("Works now.").agent("Reopening to add a label.")))
                .isEmpty();
        assertThat(blamed(fixed.agent("Reopening, see the new log."))).containsExactly("Raised the limit.");
    }

    private static List<String> blamed(TicketBuilder builder) {
        Ticket ticket = builder.build();
        return Relapses.in(ticket, ThreadReader.read(ticket, true)).stream()
                .filter(relapse -> relapse.outcome() == Outcome.FAILURE)
                .map(Experience::action)
                .toList();
    }
}
