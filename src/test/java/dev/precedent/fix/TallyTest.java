package dev.precedent.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.amendment.History;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.StoredExperience;
import dev.precedent.support.Embeddings;
import dev.precedent.support.TicketBuilder;
import dev.precedent.ticket.Citation;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TallyTest {
    private final Tally tally = new Tally(Embeddings.SAME_FIX);
    private int tickets;

    @Test
    void countsDecideWhatToAvoid() {
        ticket("THREAD UNKNOWN Reinstall the app");
        ticket("THREAD SUCCESS Rotate the key");
        Stream.of(
                        "SUCCESS Stream the export",
                        "SUCCESS Switched the export to streaming",
                        "SUCCESS Stream the export",
                        "UNKNOWN Stream the export",
                        "SUCCESS Restart the worker",
                        "FAILURE Bounced the worker",
                        "FAILURE Rebooting the worker")
                .forEach(attempt -> ticket("THREAD " + attempt));

        assertThat(tally.fixes())
                .extracting(
                        Fix::action,
                        Fix::worked,
                        Fix::failed,
                        fix -> fix.sources().size(),
                        Fix::isToAvoid)
                .containsExactlyInAnyOrder(
                        tuple("Stream the export", 3, 0, 3, false),
                        tuple("Rotate the key", 1, 0, 1, false),
                        tuple("Bounced the worker", 1, 2, 3, true),
                        tuple("Reinstall the app", 0, 0, 1, false));
    }

    @ParameterizedTest
    @CsvSource({
        "THREAD SUCCESS, THREAD FAILURE, 0",
        "THREAD FAILURE, THREAD UNKNOWN, 0",
        "COMMAND FAILURE, THREAD SUCCESS, 0",
        "RECORDED SUCCESS, MODEL FAILURE, 1",
        "RECORDED SUCCESS, REOPENING FAILURE, 0",
        "REOPENING FAILURE, THREAD SUCCESS, 1",
        "RECORDED FAILURE, COMMAND SUCCESS, 1"
    })
    void aTicketCountsOnceByTheWordThatStands(String earlier, String later, int worked) {
        ticket(earlier + " Restart the worker", later + " Rebooted the worker");

        assertThat(tally.fixes()).extracting(Fix::worked, Fix::failed).containsExactly(tuple(worked, 1 - worked));
    }

    private void ticket(String... attempts) {
        tickets++;
        tally.add(
                new Citation(tickets, "A-" + tickets, true),
                Stream.of(attempts)
                        .map(attempt -> attempt.split(" ", 3))
                        .map(parts -> new Experience(
                                parts[2],
                                Outcome.valueOf(parts[1]),
                                null,
                                Experience.Source.valueOf(parts[0]),
                                null,
                                TicketBuilder.CREATED,
                                null))
                        .map(experience ->
                                new StoredExperience(experience.id(tickets), tickets, experience, History.NONE))
                        .toList(),
                false,
                text -> text);
    }
}
