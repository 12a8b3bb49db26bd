package dev.precedent.replay;

import dev.precedent.advice.ArticleFinder;
import dev.precedent.advice.Evidence;
import dev.precedent.advice.Recommendations;
import dev.precedent.common.Plural;
import dev.precedent.fix.Fix;
import dev.precedent.fix.TicketAnswers;
import dev.precedent.reading.Quote;
import dev.precedent.search.SearchText;
import dev.precedent.text.Masking;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sets the answer that each recent ticket would have been offered beside the one that it really got. */
@Component
public final class AnswerReplay {
    private static final int LATEST = 200;
    private static final int SEARCHED = 5000;
    private static final int EXAMPLES = 10;
    private static final int QUOTED = 600;

    /**
     * @param played the latest support tickets that have an answer of their own
     * @param offered how many of them would have had an answer in their note
     */
    public record Played(int played, int offered, List<Pair> examples) {
        public String sentence() {
            return played == 0
                    ? "No support ticket has a reply that reads as its answer. Export the comments too."
                    : "Of the latest %s with an answer of its own, %,d would have had an earlier answer in the note."
                            .formatted(Plural.of(played, "support ticket"), offered);
        }
    }

    /** @param source the ticket whose answer was offered */
    public record Pair(
            String key,
            String summary,
            String offered,
            String source,
            boolean confirmed,
            @Nullable String article,
            String real) {}

    private final Tickets tickets;
    private final TicketAnswers answers;
    private final Recommendations recommendations;
    private final Desk desk;

    AnswerReplay(Tickets tickets, TicketAnswers answers, Recommendations recommendations, Desk desk) {
        this.tickets = tickets;
        this.answers = answers;
        this.recommendations = recommendations;
        this.desk = desk;
    }

    Played run() {
        List<StoredTicket> answered = tickets.idsSince(Instant.ofEpochMilli(Long.MIN_VALUE)).stream()
                .limit(SEARCHED)
                .filter(id -> answers.of(id).isPresent())
                .flatMap(id -> tickets.find(id).stream())
                .filter(stored -> stored.ticket().isRecallable() && desk.isSupport(stored.ticket()))
                .limit(LATEST)
                .toList();
        List<Pair> pairs = answered.parallelStream()
                .flatMap(stored -> pair(stored).stream())
                .toList();
        return new Played(answered.size(), pairs.size(), Replay.spread(pairs, EXAMPLES));
    }

    private Optional<Pair> pair(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        Evidence evidence = recommendations.evidence(SearchText.of(ticket), null, ticket.version(), ticket.created());
        Optional<Fix> best = evidence.offered().stream().findFirst();
        return best.flatMap(fix -> answers.of(stored.id())
                .map(real -> new Pair(
                        ticket.key(),
                        ticket.summary(),
                        Quote.within(QUOTED, fix.action()),
                        fix.sources().get(0).key(),
                        fix.worked() > 0,
                        evidence.closeArticles().stream()
                                .map(ArticleFinder.Found::title)
                                .findFirst()
                                .orElse(null),
                        Quote.within(QUOTED, Masking.of(real.quote())))));
    }
}
