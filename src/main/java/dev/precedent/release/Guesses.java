package dev.precedent.release;

import static java.util.stream.Collectors.toMap;

import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Resolution;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the tickets that read like a fixed issue, or like a line of the notes. */
@Component
final class Guesses {
    private static final int PER_FIX = 3;

    private final Recall recall;

    Guesses(Recall recall) {
        this.recall = recall;
    }

    /** One for each ticket, with the fix that it reads most like. */
    Collection<FixedComplaint> of(ReleaseFixes fixes, Release release, Set<Long> accounted) {
        var unfixed = new SearchIndex.Filter(release.releasedAt(), true);
        Stream<FixedComplaint> byIssue = fixes.issues().parallelStream()
                .filter(fix -> fix.ticket().isRecallable() && !fix.ticket().closedAs(Resolution.DECLINED))
                .flatMap(fix -> guesses(fix.key(), recall.similarTo(fix, unfixed, accounted, PER_FIX)));
        Stream<FixedComplaint> byLine = fixes.lines().parallelStream()
                .flatMap(line -> guesses(
                        line, recall.similarTo(new SearchText(asComplaint(line), ""), unfixed, accounted, PER_FIX)));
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

    private static Stream<FixedComplaint> guesses(String fix, List<Match> matches) {
        return matches.stream()
                .map(match -> new FixedComplaint(
                        match.ticketId(), match.key(), fix, FixedComplaint.Basis.INFERRED, match.confidence(), false));
    }
}
