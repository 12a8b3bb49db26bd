package dev.precedent.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.lucene.LuceneAnalyzer;
import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.StoredTicket;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
    private final Tally tally = new Tally(new LuceneAnalyzer());
    private int tickets;

    @ParameterizedTest
    @CsvSource({
        "Restarted the export worker, Please restart your export worker, 1",
        "Restarted the worker, Restarting the export worker, 1",
        "Clear the browser cache, Clear the server cache, 2",
        "Upgrade the mobile client app to 2.3, Upgrade the mobile client app to 2.4, 2",
        "Enable the hourly result cache, Disable the hourly result cache, 2",
        "Turn on the hourly result cache, Turn off the hourly result cache, 2"
    })
    void nearlyTheSameWordsAreOneFix(String one, String other, int fixes) {
        add(one, Outcome.SUCCESS);
        add(other, Outcome.SUCCESS);
        assertThat(tally.fixes()).hasSize(fixes);
    }

    @Test
    void countsDecideTheOrderAndWhatToAvoid() {
        add("Reinstall the app", Outcome.UNKNOWN);
        add("Rotate the key", Outcome.SUCCESS);
        Stream.of(Outcome.SUCCESS, Outcome.SUCCESS, Outcome.SUCCESS, Outcome.UNKNOWN)
                .forEach(outcome -> add("Stream the export", outcome));
        Stream.of(Outcome.SUCCESS, Outcome.FAILURE, Outcome.FAILURE)
                .forEach(outcome -> add("Restart the worker", outcome));
        Evidence evidence = new Evidence(List.of(), tally.fixes());

        assertThat(evidence.actions())
                .extracting(Fix::action, Fix::worked, fix -> fix.sources().size())
                .containsExactly(
                        tuple("Stream the export", 3, 3),
                        tuple("Rotate the key", 1, 1),
                        tuple("Reinstall the app", 0, 1));
        assertThat(evidence.avoid())
                .extracting(Fix::action, Fix::failed)
                .containsExactly(tuple("Restart the worker", 2));
    }

    private void add(String action, Outcome outcome) {
        tickets++;
        tally.add(
                new StoredTicket(tickets, TicketBuilder.ticket("A-" + tickets).build()),
                new Experience(action, outcome, null, Experience.Source.THREAD, null, TicketBuilder.CREATED),
                text -> text);
    }
}
