package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.fix.Setbacks;
import dev.precedent.recall.Match;
import dev.precedent.recall.Neighbours;
import dev.precedent.release.FixedIn;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Duplicates;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Gathers what became of the tickets that recall found, and decides whether it is worth a note. */
@Component
final class EvidenceFinder {
    private static final int PRECEDENTS = 25;
    private static final int ANSWERS = 3;

    /** Below this, a ticket has nothing to do with the problem. */
    private static final double REMOTE = 0.0005;

    /** Below this, an answer is not even possibly related. */
    private static final double UNRELATED = 0.02;

    private final Tickets tickets;
    private final Duplicates duplicates;
    private final AnswerFinder answers;
    private final ArticleFinder articles;
    private final Standings standings;
    private final CrossCustomer masking;
    private final Setbacks setbacks;
    private final SameFix same;
    private final VersionAdviser versions;
    private final NoteSettings settings;

    EvidenceFinder(
            Tickets tickets,
            Duplicates duplicates,
            AnswerFinder answers,
            ArticleFinder articles,
            Standings standings,
            CrossCustomer masking,
            Setbacks setbacks,
            SameFix same,
            VersionAdviser versions,
            NoteSettings settings) {
        this.tickets = tickets;
        this.duplicates = duplicates;
        this.answers = answers;
        this.articles = articles;
        this.standings = standings;
        this.masking = masking;
        this.setbacks = setbacks;
        this.same = same;
        this.versions = versions;
        this.settings = settings;
    }

    Evidence from(Neighbours near, Asking asking) {
        List<Match> matches = merged(near);
        double supporting = Math.min(Match.SUPPORTING, settings.threshold());
        Map<Match, List<StoredTicket>> fitting = fitting(matches, supporting);
        // A duplicate inherits its original's answer, which counts once however many duplicates there are.
        Map<Long, Double> voters = new HashMap<>();
        matches.forEach(match -> voters.put(match.ticketId(), match.confidence()));
        fitting.forEach(
                (match, chain) -> chain.forEach(stored -> voters.merge(stored.id(), match.confidence(), Math::max)));
        Set<Long> similar = new HashSet<>();
        fitting.values().forEach(chain -> chain.forEach(stored -> similar.add(stored.id())));
        Citation own = asking.ticket();
        if (own != null) {
            voters.remove(own.id());
            similar.add(own.id());
        }

        Map<Fix, Double> ranked = answers.rank(voters, supporting, asking);
        List<Fix> fixes = new ArrayList<>(ranked.keySet());
        List<Fix> failed = Stream.concat(
                        Stream.ofNullable(own).flatMap(ticket -> setbacks.on(ticket).stream()),
                        Stream.ofNullable(asking.customer()).flatMap(theirs -> setbacks.of(theirs).stream()))
                .distinct()
                .toList();
        List<Fix> close = new ArrayList<>(fixes);
        // What has an outcome on a fitting ticket is worth a line; any other answer must be sure by itself.
        close.removeIf(fix -> ranked.getOrDefault(fix, 0.0) < settings.threshold()
                && (fix.tried() == 0
                        || isStray(fix)
                        || fix.sources().stream().noneMatch(source -> similar.contains(source.id()))));
        List<Evidence.Tried> tried = AlreadyTried.takeFrom(close, failed, similar, same);
        AlreadyTried.takeFrom(fixes, failed, similar, same);
        fixes.removeIf(fix -> !fix.isToAvoid() && versions.isPointless(fix.action(), asking));
        close.retainAll(fixes);

        List<Fix> best = fixes.stream()
                .filter(fix -> !fix.isToAvoid() && ranked.getOrDefault(fix, 0.0) >= Math.min(UNRELATED, supporting))
                .limit(ANSWERS)
                .toList();
        List<ArticleFinder.Found> found = articles.of(near.passages(), matches, asking.asOf());
        double confidence = Stream.of(
                        matches.stream().map(Match::confidence),
                        best.stream().map(fix -> ranked.getOrDefault(fix, 0.0)),
                        found.stream().map(ArticleFinder.Found::confidence))
                .flatMap(each -> each)
                .reduce(0.0, Math::max);
        List<String> setbackWords = failed.stream().map(Fix::action).distinct().toList();
        if (confidence < settings.threshold()) {
            return new Evidence(confidence, false, List.of(), List.of(), best, found, List.of(), setbackWords, null);
        }
        return new Evidence(
                confidence,
                true,
                fitting.values().stream().map(chain -> precedent(chain, asking)).toList(),
                List.copyOf(close),
                best,
                found,
                tried,
                setbackWords,
                fitting.entrySet().stream()
                        // Only a close match is grounds for saying "upgrade".
                        .filter(match -> match.getKey().isConfident())
                        .map(match -> last(match.getValue()))
                        .flatMap(fix -> {
                            FixedIn fixedIn = standings.of(fix, asking).fixedIn();
                            return fixedIn.isEmpty()
                                    ? Stream.empty()
                                    : Stream.of(versions.advise(fix, fixedIn, asking, similar));
                        })
                        .findFirst()
                        .orElse(null));
    }

    /** Every customer has tried something in vain, so one failure tells little unless its ticket is very close. */
    private static boolean isStray(Fix fix) {
        return fix.isToAvoid() && fix.failed() == 1;
    }

    /** Each ticket once, best first. Tickets without an answer may fill one list, but never the other. */
    private static List<Match> merged(Neighbours near) {
        Map<Long, Match> byTicket = new HashMap<>();
        Stream.concat(near.answered().stream(), near.tickets().stream())
                .forEach(match -> byTicket.put(match.ticketId(), match));
        return byTicket.values().stream()
                .filter(match -> match.confidence() >= REMOTE)
                .sorted(Comparator.comparingDouble(Match::confidence).reversed().thenComparing(Match::key))
                .toList();
    }

    /** Each match that may be the same problem, with its ticket and then that ticket's originals. */
    private Map<Match, List<StoredTicket>> fitting(List<Match> matches, double supporting) {
        Map<Match, List<StoredTicket>> fitting = new LinkedHashMap<>();
        matches.stream()
                .filter(match -> match.confidence() >= supporting)
                .limit(2L * PRECEDENTS)
                .forEach(match -> tickets.find(match.ticketId())
                        .filter(stored -> stored.ticket().isRecallable())
                        .ifPresent(stored -> fitting.put(
                                match,
                                Stream.concat(Stream.of(stored), duplicates.originals(stored).stream())
                                        .toList())));
        return fitting;
    }

    private Evidence.Precedent precedent(List<StoredTicket> chain, Asking asking) {
        StoredTicket stored = chain.get(0);
        Standings.Standing standing = standings.of(last(chain), asking);
        return new Evidence.Precedent(
                Citation.of(stored),
                // A fix may cross customers, but what was said in a conversation does not.
                stored.ticket().isConversation() && !asking.isFrom(stored.ticket())
                        ? "Another customer's conversation"
                        : masking.of(stored.ticket())
                                .apply(Excerpt.of(stored.ticket().summary(), 300)),
                standing.words(),
                !standing.fixedIn().isEmpty(),
                chain.size() == 1 ? null : Citation.of(last(chain)));
    }

    private static StoredTicket last(List<StoredTicket> chain) {
        return chain.get(chain.size() - 1);
    }
}
