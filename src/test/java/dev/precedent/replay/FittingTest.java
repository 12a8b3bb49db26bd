package dev.precedent.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.recall.Shortlist;
import dev.precedent.recall.Signals;
import dev.precedent.recall.Weights;
import dev.precedent.ticket.Tickets.Heading;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittingTest {
    private static final Instant START = Instant.parse("2024-01-01T00:00:00Z");

    private final Random random = new Random(1);

    @Test
    void weightsThatWinOnLaterTicketsAreOffered() {
        Fit fit = Fitting.of(trials(300, n -> false), Weights.SHIPPED);

        assertThat(fit.winner().keywords() / fit.winner().meaning())
                .isGreaterThan(5 * Weights.SHIPPED.keywords() / Weights.SHIPPED.meaning());
        assertThat(fit.comparison())
                .extracting(Scores::name)
                .containsExactly("Present, earlier", "Fitted, earlier", "Present, later", "Fitted, later");
        assertThat(fit.comparison().get(3).get(Measure.FIRST).total()).isEqualTo(120);
        assertThat(fit.comparison().get(3).get(Measure.FIRST).value())
                .isGreaterThan(fit.comparison().get(2).get(Measure.FIRST).value() + 0.2);
    }

    @Test
    void whatHoldsOnlyOnEarlierTicketsIsNot() {
        assertThat(Fitting.of(trials(300, n -> n >= 180), Weights.SHIPPED).winner())
                .isNull();
    }

    @Test
    void aSecondFitOnTheSameHistoryChangesNothing() {
        List<Trial> trials = trials(300, n -> false);

        assertThat(Fitting.of(trials, Fitting.of(trials, Weights.SHIPPED).winner())
                        .winner())
                .isNull();
    }

    @Test
    void tooFewLabelsAreSaidToBeSo() {
        Fit fit = Fitting.of(trials(99, n -> false), Weights.SHIPPED);

        assertThat(fit.winner()).isNull();
        assertThat(fit.verdict()).contains("too few labels", "99 labelled tickets", "100");
    }

    @ParameterizedTest
    @CsvSource({"0, 0, -, ''", "0, 10, 0.00, 0.00-0.28", "10, 10, 1.00, 0.72-1.00", "81, 263, 0.31, 0.26-0.37"})
    void aShareHasWilsonsInterval(int count, int total, String figure, String interval) {
        assertThat(new Share(count, total)).returns(figure, Share::figure).returns(interval, Share::interval);
    }

    /** In each the answer is the candidate with the most meaning, or else with the most keywords. */
    private List<Trial> trials(int count, Predicate<Integer> byMeaning) {
        return IntStream.range(0, count)
                .mapToObj(n -> {
                    List<Shortlist.Candidate> candidates = IntStream.range(0, 20)
                            .mapToObj(id -> new Shortlist.Candidate(
                                    id,
                                    "C-" + id,
                                    new Signals(
                                            0.35 * random.nextDouble(),
                                            random.nextDouble(),
                                            0.3 * random.nextDouble(),
                                            0)))
                            .toList();
                    long answer = Collections.max(
                                    candidates,
                                    Comparator.comparingDouble(candidate -> byMeaning.test(n)
                                            ? candidate.signals().meaning()
                                            : candidate.signals().keywords()))
                            .ticketId();
                    return new Trial(
                            new Heading(1000 + n, "T-" + n, "", START.plusSeconds(n)),
                            Map.of(answer, new Heading(answer, "C-" + answer, "", START)),
                            new Shortlist(candidates, 0, List.of(), List.of()));
                })
                .toList();
    }
}
