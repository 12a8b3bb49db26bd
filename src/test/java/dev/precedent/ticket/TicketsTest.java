package dev.precedent.ticket;

import static dev.precedent.support.TicketBuilder.ticket;
import static dev.precedent.ticket.Ticket.Origin.EXPORT;
import static dev.precedent.ticket.Ticket.Origin.JIRA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.ledger.Ledger;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicketsTest {
    private Ledger ledger;
    private Tickets tickets;

    @BeforeEach
    void open(@TempDir Path folder) {
        ledger = Ledger.open(folder.resolve("a ledger?#.db"));
        tickets = new Tickets(ledger);
    }

    @AfterEach
    void close() {
        ledger.close();
    }

    @Test
    void aRepeatedOrOlderCopyChangesNothing() {
        Ticket newer = ticket("A-1")
                .describing("new")
                .updatedAfter(2)
                .agent("x")
                .fixedIn("2.3")
                .build();
        assertThat(tickets.store(newer)).isPresent();
        assertThat(tickets.store(newer)).isEmpty();
        assertThat(tickets.store(ticket("A-1").describing("old").updatedAfter(1).build()))
                .isEmpty();
        assertThat(tickets.find("A-1").orElseThrow().ticket()).isEqualTo(newer);
    }

    @Test
    void aFileReplacesJirasCopyOnlyIfItIsNewer() {
        tickets.store(ticket("A-1").from(JIRA, "1").build());
        assertThat(tickets.isNews(
                        ticket("A-1").from(EXPORT, "1").describing("poorer").build()))
                .isFalse();
        assertThat(tickets.isNews(
                        ticket("A-1").from(EXPORT, "1").updatedAfter(1).build()))
                .isTrue();
    }

    @Test
    void aMovedTicketKeepsItsIdentityAndItsOldKey() {
        long id = tickets.store(ticket("A-1").from(JIRA, "100").build())
                .orElseThrow()
                .stored()
                .id();
        tickets.store(ticket("B-7").from(JIRA, "100").updatedAfter(1).build());
        assertThat(tickets.count()).isEqualTo(1);
        assertThat(tickets.find("A-1").orElseThrow())
                .extracting(StoredTicket::id, StoredTicket::key)
                .containsExactly(id, "B-7");
    }

    @Test
    void anotherSitesTicketWithTheSameIdIsAnotherTicket() {
        tickets.store(ticket("A-1").from(EXPORT, "100").build());
        tickets.store(ticket("B-7")
                .from(EXPORT, "100")
                .createdAt(Instant.parse("2020-01-01T00:00:00Z"))
                .build());
        assertThat(tickets.count()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "v2.3.0, 2.3",
        "Release 2.3.0, 2.3",
        "2.30, 2.30",
        "2.0.0, 2.0",
        "1.8.0.1, 1.8.0.1",
        "2.3.0-rc1, 2.3-rc1",
        "Vega 1.0.0, vega 1.0"
    })
    void aVersionIsKnownHoweverItIsSpelled(String name, String id) {
        assertThat(Version.of(name).id()).isEqualTo(id);
    }
}
