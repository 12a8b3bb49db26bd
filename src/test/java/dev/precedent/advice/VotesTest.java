package dev.precedent.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.experience.Experience;
import dev.precedent.experience.Experience.Source;
import dev.precedent.experience.Outcome;
import dev.precedent.lucene.LuceneAnalyzer;
import dev.precedent.recall.Match;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VotesTest {
    private static final String STREAM = "Switch the export to streaming.";
    private static final String ROTATE = "Rotate the signing key.";

    private final List<Votes.Ballot> ballots = new ArrayList<>();

    @Test
    void anAnswerThatRecursBeatsALoneOneOnASomewhatCloserTicket() {
        cast(1, 0.5, ROTATE, Source.THREAD);
        cast(4, 0.3, STREAM, Source.THREAD);

        assertThat(result(STREAM).rank()).isGreaterThan(result(ROTATE).rank());
    }

    @Test
    void theSameProblemBeatsAStockAnswerOnManyOthers() {
        cast(1, 0.97, ROTATE, Source.THREAD);
        cast(40, 0.1, STREAM, Source.THREAD);

        assertThat(result(ROTATE).rank()).isGreaterThan(result(STREAM).rank());
    }

    @Test
    void aPersonsRecordCountsMost() {
        cast(1, 0.8, ROTATE, Source.THREAD);
        cast(1, 0.7, STREAM, Source.RECORDED);

        assertThat(result(STREAM).rank()).isGreaterThan(result(ROTATE).rank());
    }

    @Test
    void noNumberOfRemoteTicketsMakesAnAnswerSure() {
        cast(80, 0.005, STREAM, Source.RECORDED);

        assertThat(result(STREAM).confidence()).isLessThan(Match.SUPPORTING);
    }

    private void cast(int tickets, double match, String words, Source source) {
        for (int n = 0; n < tickets; n++) {
            var answer = new Experience(words, Outcome.SUCCESS, null, source, null, Instant.EPOCH, null);
            ballots.add(new Votes.Ballot(words + n, ballots.size(), match, answer, words));
        }
    }

    private Votes.Result result(String words) {
        Map<String, Votes.Result> results = Votes.count(ballots, new LuceneAnalyzer());
        return results.get(words + 0);
    }
}
