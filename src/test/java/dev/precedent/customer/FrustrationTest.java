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
    void wordingRepeatsAndWaitingAddUpToFive() {
        List<Ticket> tickets = List.of(
                ticket("A-1").customer("We will cancel our contract.").build(),
                ticket("A-2").build());
        assertThat(Frustration.of(tickets, CREATED.plus(Duration.ofDays(45))))
                .isEqualTo(
                        new Frustration(5, List.of("wrote \"will cancel\"", "reported it 2 times", "waited 45 days")));
    }
}
