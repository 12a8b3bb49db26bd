package dev.precedent.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.experience.Experience;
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
            Export auf Streaming umgestellt | Jetzt läuft alles durch   | true
            Export auf Streaming umgestellt | It works perfectly now    | false
            Bought a faster server          | Jetzt läuft alles durch   | false
            Export hangs on large files     | Jetzt läuft alles durch   | false
            Restarted the worker            | no change                 | false
            Restarted the worker            | Jetzt läuft alles durch   | false
            """)
    void anAttemptCountsOnlyIfTheThreadShowsIt(String action, String proof, boolean taken) {
        Reading reading = new Findings(List.of(new Findings.Attempt(action, proof, Outcome.SUCCESS)), List.of())
                .checkedAgainst(ticket, new LuceneAnalyzer());
        List<Experience> failures = ThreadReader.read(ticket, true).stream()
                .filter(found -> found.outcome() == Outcome.FAILURE)
                .toList();

        assertThat(reading.improve(ticket, failures).stream()
                        .filter(found -> found.source() == Experience.Source.MODEL)
                        .map(Experience::action))
                .isEqualTo(taken ? List.of(ticket.comments().get(1).body()) : List.of());
    }

    @Test
    void anAgentsAdviceIsNoProofThatTheProblemWasAnAttempt() {
        var attempt = new Findings.Attempt("The export hangs on large files", "Restarted the worker", Outcome.FAILURE);

        assertThat(new Findings(List.of(attempt), List.of()).checkedAgainst(ticket, new LuceneAnalyzer()))
                .isEqualTo(Reading.NONE);
    }

    @Test
    void aFactNeedsNoPatternThatKnowsItsWord() {
        Ticket unusual = TicketBuilder.ticket("A-2")
                .customer("Everything sits on CockroachDB here.")
                .build();
        Findings findings =
                new Findings(List.of(), List.of(new Findings.Fact("sits on CockroachDB", "database", "CockroachDB")));

        assertThat(findings.checkedAgainst(unusual, new LuceneAnalyzer()).facts(unusual))
                .extracting(CustomerReader.Found::fact)
                .containsExactly(new FactReader.Fact(Topic.DATABASE, "CockroachDB"));
    }

    @Test
    void aFactMustBeQuotedFromTheCustomerAndFallsWithItsComment() {
        Reading reading = new Findings(
                        List.of(),
                        List.of(
                                new Findings.Fact("Unsere Datenbank: MySQL 8", "database", "MySQL 8"),
                                new Findings.Fact("Unsere Datenbank: MySQL 8", "tier", "Gold"),
                                new Findings.Fact("We use Oracle", "database", "Oracle")))
                .checkedAgainst(ticket, new LuceneAnalyzer());

        assertThat(reading.facts(ticket))
                .extracting(CustomerReader.Found::fact)
                .containsExactly(new FactReader.Fact(Topic.DATABASE, "MySQL 8"));
        assertThat(reading.within(ticket.withText("", "", List.of()))).isEqualTo(Reading.NONE);
    }
}
