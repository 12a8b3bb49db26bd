package dev.precedent.release;

import static java.util.stream.Collectors.toMap;

import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.IndexEntry;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Tickets;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the tickets that read like a fixed issue, or like a line of the notes. */
@Component
final class Guesses {
    private static final int PER_FIX = 3;

    /** Taken off the odds, for each step by which another ticket reads more like the same fix. */
    private static final double BEHIND = 0.3;

    /** A bug tracker's "Fixed" means that the problem has a fix of its own; a helpdesk's "Done" does not. */
    private static final double FIXED_ALREADY = 2.5;

    private final Recall recall;
    private final Tickets tickets;

    Guesses(Recall recall, Tickets tickets) {
        this.recall = recall;
        this.tickets = tickets;
    }

    /** One for each ticket, with the fix that it reads most like. */
    Collection<FixedComplaint> of(ReleaseFixes fixes, Release release, Set<Long> accounted) {
        var unfixed = new SearchIndex.Filter(release.releasedAt(), IndexEntry.Kind.UNFIXED);
        Stream<FixedComplaint> byIssue = fixes.issues().parallelStream()
                .filter(fix -> !fixes.oldNews().contains(fix.key())
                        && fix.ticket().isRecallable()
                        && !fix.ticket().closedAs(Resolution.DECLINED))
                .flatMap(fix -> guesses(fix.key(), recall.similarTo(fix, unfixed, accounted, 2 * PER_FIX)));
        Stream<FixedComplaint> byLine = fixes.lines().parallelStream()
                .flatMap(line -> guesses(
                        line,
                        recall.similarTo(new SearchText(asComplaint(line), ""), unfixed, accounted, 2 * PER_FIX)));
        return Stream.concat(byIssue, byLine).toList().stream()
                .collect(toMap(
                        FixedComplaint::ticketId,
                        guess -> guess,
                        (one, other) -> one.confidence() >= other.confidence() ? one : other,
                        LinkedHashMap::new))
                .values();
    }

    /** "Fixed an issue where exports time out" is the complaint "exports time out". */
    private static String asComplaint(String line) {
        return line.replaceFirst(
                        "(?i)^\\W*(?:(?:bug ?)?fix(?:e[sd])?|resolve[sd])(?:\\([^)]*\\))?:? (?:(?:an?|the) )?(?:(?:issue|bug|problem) (?:where|in which|that|with|causing) )?",
                        "")
                .replaceAll("(?i)\\bno longer ", "");
    }

    private Stream<FixedComplaint> guesses(String fix, List<Match> matches) {
        return matches.stream()
                .map(match -> {
                    double odds = match.odds()
                            - BEHIND * (matches.get(0).odds() - match.odds())
                            - (wasFixed(match) ? FIXED_ALREADY : 0);
                    return new FixedComplaint(
                            match.ticketId(),
                            match.key(),
                            fix,
                            FixedComplaint.Basis.INFERRED,
                            Match.chance(odds),
                            false);
                })
                .sorted(Comparator.comparingDouble(FixedComplaint::confidence).reversed())
                .limit(PER_FIX);
    }

    private boolean wasFixed(Match match) {
        return tickets.find(match.ticketId())
                .map(stored -> stored.ticket().closure())
                .filter(closure -> "Fixed".equalsIgnoreCase(closure.resolution()))
                .isPresent();
    }
}
