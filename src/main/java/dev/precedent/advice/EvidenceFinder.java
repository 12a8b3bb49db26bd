package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.experience.Experience;
import dev.precedent.experience.Experiences;
import dev.precedent.recall.Match;
import dev.precedent.release.Release;
import dev.precedent.release.Releases;
import dev.precedent.search.Analyzer;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Version;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Gathers what became of the tickets that recall found. */
@Component
final class EvidenceFinder {
    static final int TICKETS = 10;
    private static final String FIXED_IN = "fixed in ";

    private final Tickets tickets;
    private final Experiences experiences;
    private final Releases releases;
    private final Accounts accounts;
    private final Analyzer analyzer;

    EvidenceFinder(Tickets tickets, Experiences experiences, Releases releases, Accounts accounts, Analyzer analyzer) {
        this.accounts = accounts;
        this.tickets = tickets;
        this.experiences = experiences;
        this.releases = releases;
        this.analyzer = analyzer;
    }

    Evidence from(List<Match> matches) {
        List<Evidence.Precedent> precedents = new ArrayList<>();
        Tally tally = new Tally(analyzer);
        for (Match match : Match.fitting(matches)) {
            tickets.find(match.ticketId())
                    .filter(stored -> stored.ticket().isRecallable())
                    .ifPresent(stored -> {
                        Ticket ticket = stored.ticket();
                        List<String> alsoKnownAs =
                                Optional.ofNullable(ticket.customer())
                                        .flatMap(accounts::find)
                                        .map(Account::name)
                                        .stream()
                                        .toList();
                        UnaryOperator<String> forOthers = text -> Disclosure.acrossCustomers(ticket, alsoKnownAs, text);
                        precedents.add(precedent(stored, forOthers));
                        experiences.of(stored.id()).stream()
                                .filter(Experience::isAttempt)
                                .forEach(experience -> tally.add(stored, experience, forOthers));
                    });
        }
        return new Evidence(List.copyOf(precedents), tally.fixes());
    }

    private Evidence.Precedent precedent(StoredTicket stored, UnaryOperator<String> forOthers) {
        Optional<StoredTicket> original = original(stored);
        String standing = standing(original.orElse(stored));
        return new Evidence.Precedent(
                Evidence.Source.of(stored),
                forOthers.apply(Excerpt.of(stored.ticket().summary(), 300)),
                standing,
                standing.startsWith(FIXED_IN),
                original.map(Evidence.Source::of).orElse(null));
    }

    /** The end of the chain of duplicates that starts here; a ticket that was fixed in its own right ends it. */
    private Optional<StoredTicket> original(StoredTicket duplicate) {
        Set<Long> seen = new HashSet<>(Set.of(duplicate.id()));
        StoredTicket last = duplicate;
        while (!last.ticket().closedAs(Resolution.FIXED)
                || last.ticket().fixVersion().isEmpty()) {
            // People often draw the link backwards; a ticket closed as a copy is no original of one that was not.
            boolean isCopy = last.ticket().closedAs(Resolution.DUPLICATE);
            Optional<StoredTicket> next = duplicatedBy(last, seen)
                    .filter(other -> isCopy
                            || !other.ticket().closedAs(Resolution.DUPLICATE)
                            || duplicatedBy(other, seen).findAny().isPresent())
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            last = next.get();
            seen.add(last.id());
        }
        return Optional.of(last).filter(found -> found.id() != duplicate.id());
    }

    private Stream<StoredTicket> duplicatedBy(StoredTicket copy, Set<Long> seen) {
        return tickets.links(copy.key()).stream()
                .filter(link -> link.kind() == Link.Kind.DUPLICATES)
                .flatMap(link -> tickets.find(link.to()).stream())
                .filter(other -> other.id() != copy.id()
                        && !seen.contains(other.id())
                        && !other.ticket().restricted());
    }

    /** Says "fixed in" only of a version that is known to have shipped. */
    private String standing(StoredTicket stored) {
        Ticket.Closure closure = stored.ticket().closure();
        Optional<FixVersion> version = stored.ticket().fixVersion();
        Optional<String> shipped = version.filter(fix -> fix.released() || releases.hasShipped(Version.of(fix.name())))
                .map(FixVersion::name)
                .or(() -> releases.naming(stored.id()).map(Release::title));
        String own = closure == null
                ? "open"
                : closure.resolution() == null ? "closed" : "closed as " + closure.resolution();
        if (closure == null || stored.ticket().closedAs(Resolution.DECLINED)) {
            return shipped.map(name -> own + ", though " + name + " lists it as fixed")
                    .orElse(own);
        }
        if (shipped.isPresent()) {
            return FIXED_IN + shipped.get();
        }
        if (version.isPresent()) {
            return "fix is in " + version.get().name() + ", which is not marked as released";
        }
        return own;
    }
}
