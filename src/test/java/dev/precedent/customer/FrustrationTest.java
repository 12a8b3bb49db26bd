package dev.precedent.customer;

import static dev.precedent.support.TicketBuilder.CREATED;
import static dev.precedent.support.TicketBuilder.ticket;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrustrationTest {
    @Test
    void onlyTheCustomersOwnWordsCount() {
        Ticket calm = ticket("A-1")
                .agent("This is unacceptable.")
                .customer("> I am furious\nThanks for looking.")
                .build();
        assertThat(Frustration.of(List.of(calm), CREATED)).isEqualTo(new Frustration(1, List.of()));
    }

    @Test
    void aTicketIsJudgedByRepeatContactsReopeningsAndSilence() {
        Ticket reopened =
                ticket("A-3").reopened().customer("Not urgent, but it is back.").build();
        List<Ticket> all = List.of(ticket("A-1").build(), ticket("A-2").build(), reopened);

        assertThat(Frustration.on(reopened, all, CREATED.plus(Duration.ofDays(8)))
                        .inWords())
                .isEqualTo("4 of 5 (3 tickets in 30 days; reopened once; no answer for 7 days)");
    }

    @Test
    void wordingRepeatsAndWaitingAddUpToFive() {
        List<Ticket> tickets = List.of(
                ticket("A-1").customer("We will cancel our contract.").build(),
                ticket("A-2").build());
        assertThat(Frustration.of(tickets, CREATED.plus(Duration.ofDays(45))))
                .isEqualTo(
                        new Frustration(5, List.of("wrote \"will cancel\"", "reported it 2 times", "waited 45 days")));
    }
}
