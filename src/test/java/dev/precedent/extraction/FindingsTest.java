package dev.precedent.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.experience.Outcome;
import dev.precedent.experience.ThreadReader;
import dev.precedent.lucene.LuceneAnalyzer;
import dev.precedent.memory.CustomerReader;
import dev.precedent.memory.FactReader;
import dev.precedent.memory.Topic;
import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindingsTest {
    private final Ticket ticket = TicketBuilder.ticket("A-1")
            .describing("The export hangs on large files.")
            .agent("Restarted the worker; no change.")
            .agent("Wir haben den Export auf Streaming umgestellt. Hopefully that will do it.")
            .customer("Jetzt läuft alles durch. Unsere Datenbank: MySQL 8.")
            .build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Export auf Streaming umgestellt | Jetzt läuft alles durch   | SUCCESS | true
            Export auf Streaming umgestellt | It works perfectly now    | SUCCESS | false
            Export auf Streaming umgestellt | that will do it           | SUCCESS | false
            Bought a faster server          | Jetzt läuft alles durch   | SUCCESS | false
            Export hangs on large files     | Jetzt läuft alles durch   | SUCCESS | false
            Restarted the worker            | no change                 | SUCCESS | false
            Restarted the worker            | Jetzt läuft alles durch   | SUCCESS | false
            """)
    void anAttemptCountsOnlyIfTheThreadShowsIt(String action, String proof, Outcome outcome, boolean taken) {
        Reading reading = new Findings(List.of(new Findings.Attempt(action, proof, outcome)), List.of())
                .checkedAgainst(ticket, new LuceneAnalyzer());

        assertThat(reading.improve(ticket, ThreadReader.read(ticket)).stream()
                        .map(found -> found.source() + " " + found.outcome()))
                .isEqualTo(taken ? List.of("THREAD FAILURE", "MODEL SUCCESS") : List.of("THREAD FAILURE"));
    }

    @Test
    void courtesyIsNoProofAndADenialOrAThirdPartyIsNoFact() {
        Ticket polite = TicketBuilder.ticket("A-2")
                .agent("Tuned the garbage collector.")
                .customer("Thanks for the quick reply. We are not on the Enterprise plan. Our reseller uses Oracle.")
                .build();
        Findings findings = new Findings(
                List.of(new Findings.Attempt(
                        "Tuned the garbage collector", "thanks for the quick reply", Outcome.SUCCESS)),
                List.of(
                        new Findings.Fact("on the Enterprise plan", "tier", "Enterprise"),
                        new Findings.Fact("uses Oracle", "database", "Oracle")));

        assertThat(findings.checkedAgainst(polite, new LuceneAnalyzer())).isEqualTo(Reading.NONE);
    }

    @Test
    void aFactMustBeQuotedFromTheCustomerAndFallsWithItsComment() {
        Reading reading = new Findings(
                        List.of(),
                        List.of(
                                new Findings.Fact("Unsere Datenbank: MySQL 8", "database", "MySQL 8"),
                                new Findings.Fact("Unsere Datenbank: MySQL 8", "tier", "Gold"),
                                new Findings.Fact("Unsere Datenbank: MySQL 8", "tier", "Datenbank"),
                                new Findings.Fact("We use Oracle", "database", "Oracle")))
                .checkedAgainst(ticket, new LuceneAnalyzer());

        assertThat(reading.facts(ticket))
                .extracting(CustomerReader.Found::fact)
                .containsExactly(new FactReader.Fact(Topic.DATABASE, "MySQL 8"));
        assertThat(reading.within(ticket.withText("", "", List.of()))).isEqualTo(Reading.NONE);
    }
}
