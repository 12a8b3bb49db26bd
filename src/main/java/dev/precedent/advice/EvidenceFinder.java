package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.experience.Experiences;
import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.fix.Setbacks;
import dev.precedent.fix.Tally;
import dev.precedent.memory.FactReader;
import dev.precedent.recall.Match;
import dev.precedent.release.FixedIn;
import dev.precedent.text.Masking;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Duplicates;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Gathers what became of the tickets that recall found, and sets apart what has failed for the customer. */
@Component
final class EvidenceFinder {
    static final int TICKETS = 25;

    private final Tickets tickets;
    private final Duplicates duplicates;
    private final Experiences experiences;
    private final Standings standings;
    private final Accounts accounts;
    private final Setbacks setbacks;
    private final SameFix same;
    private final VersionAdviser versions;

    EvidenceFinder(
            Tickets tickets,
            Duplicates duplicates,
            Experiences experiences,
            Standings standings,
            Accounts accounts,
            Setbacks setbacks,
            SameFix same,
            VersionAdviser versions) {
        this.tickets = tickets;
        this.duplicates = duplicates;
        this.experiences = experiences;
        this.standings = standings;
        this.accounts = accounts;
        this.setbacks = setbacks;
        this.same = same;
        this.versions = versions;
    }

    Evidence from(List<Match> matches, Asking asking) {
        Citation own = asking.ticket();
        Map<StoredTicket, FixedIn> shipped = new LinkedHashMap<>();
        List<Evidence.Precedent> precedents = new ArrayList<>();
        Tally tally = new Tally(same);
        Set<Long> counted = new HashSet<>(own == null ? Set.of() : Set.of(own.id()));
        for (Match match : Match.fitting(matches)) {
            tickets.find(match.ticketId())
                    .filter(stored -> stored.ticket().isRecallable())
                    .ifPresent(stored -> {
                        List<StoredTicket> originals = duplicates.originals(stored);
                        StoredTicket last = originals.stream().reduce(stored, (nearer, further) -> further);
                        Standings.Standing standing = standings.of(last);
                        precedents.add(new Evidence.Precedent(
                                Citation.of(stored),
                                // A fix may cross customers, but what was said in a conversation does not.
                                stored.ticket().isConversation() && !asking.isFrom(stored.ticket())
                                        ? "Another customer's conversation"
                                        : forOthers(stored.ticket())
                                                .apply(Excerpt.of(
                                                        stored.ticket().summary(), 300)),
                                standing.words(),
                                !standing.fixedIn().isEmpty(),
                                originals.isEmpty() ? null : Citation.of(last)));
                        // Only a close match is grounds for saying "upgrade".
                        if (match.isConfident() && !standing.fixedIn().isEmpty()) {
                            shipped.putIfAbsent(last, standing.fixedIn());
                        }
                        // A duplicate inherits its original's fix, which counts once however many duplicates there are.
                        Stream.concat(Stream.of(stored), originals.stream())
                                .filter(source -> counted.add(source.id()))
                                .forEach(source -> tally.add(
                                        Citation.of(source),
                                        experiences.live(source.id()),
                                        asking.isFrom(source.ticket()),
                                        forOthers(source.ticket())));
                    });
        }
        List<Fix> failed = Stream.concat(
                        Stream.ofNullable(own).flatMap(ticket -> setbacks.on(ticket).stream()),
                        Stream.ofNullable(asking.customer()).flatMap(theirs -> setbacks.of(theirs).stream()))
                .distinct()
                .toList();
        List<Fix> fixes = new ArrayList<>(tally.fixes());
        List<Evidence.Tried> tried = takeTried(fixes, failed, counted);
        fixes.removeIf(fix -> !fix.isToAvoid() && versions.isPointless(fix.action(), asking));
        return new Evidence(
                List.copyOf(precedents),
                List.copyOf(fixes),
                tried,
                failed.stream().map(Fix::action).distinct().toList(),
                shipped.entrySet().stream()
                        .findFirst()
                        .map(fix -> versions.advise(fix.getKey(), fix.getValue(), asking, counted))
                        .orElse(null));
    }

    /** Takes the customer's failures out of the fixes. One that is on another problem and matches none is not worth a line. */
    private List<Evidence.Tried> takeTried(List<Fix> fixes, List<Fix> failed, Set<Long> similar) {
        List<Fix> all = List.copyOf(fixes);
        List<Evidence.Tried> tried = new ArrayList<>();
        for (Fix failure : failed) {
            List<Fix> matching = all.stream()
                    .filter(fix -> !Collections.disjoint(fix.memories(), failure.memories())
                            || fix.wordings().stream()
                                    .anyMatch(wording -> failure.wordings().stream()
                                            .anyMatch(theirs -> same.includes(theirs, wording))))
                    .toList();
            fixes.removeAll(matching);
            Fix overall = matching.stream().findFirst().orElse(null);
            if (overall != null || similar.contains(failure.sources().get(0).id())) {
                Evidence.Tried entry = new Evidence.Tried(
                        Masking.of(failure.action()), failure.sources(), failure.memories(), overall);
                IntStream.range(0, tried.size())
                        .filter(at ->
                                (overall != null && overall.equals(tried.get(at).overall()))
                                        || same.test(tried.get(at).action(), failure.action()))
                        .findFirst()
                        .ifPresentOrElse(at -> tried.set(at, merged(tried.get(at), entry)), () -> tried.add(entry));
            }
        }
        return List.copyOf(tried);
    }

    private static Evidence.Tried merged(Evidence.Tried first, Evidence.Tried again) {
        return new Evidence.Tried(
                first.action(),
                Stream.concat(first.sources().stream(), again.sources().stream())
                        .distinct()
                        .toList(),
                Stream.concat(first.memories().stream(), again.memories().stream())
                        .toList(),
                first.overall());
    }

    UnaryOperator<String> forOthers(Ticket ticket) {
        List<String> alsoKnownAs =
                Optional.ofNullable(ticket.customer()).flatMap(accounts::find).map(Account::name).stream()
                        .toList();
        return text -> FactReader.withoutPersonalFacts(Disclosure.acrossCustomers(ticket, alsoKnownAs, text));
    }
}
