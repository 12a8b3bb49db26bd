package dev.precedent.advice;

import dev.precedent.common.Excerpt;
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
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Gathers what became of the tickets that recall found. */
@Component
final class EvidenceFinder {
    static final int TICKETS = 10;

    private final Tickets tickets;
    private final Experiences experiences;
    private final Releases releases;
    private final Analyzer analyzer;

    EvidenceFinder(Tickets tickets, Experiences experiences, Releases releases, Analyzer analyzer) {
        this.tickets = tickets;
        this.experiences = experiences;
        this.releases = releases;
        this.analyzer = analyzer;
    }

    Evidence from(List<Match> matches) {
        List<Evidence.Precedent> precedents = new ArrayList<>();
        Tally tally = new Tally(analyzer);
        for (Match match : Match.fitting(matches)) {
            tickets.find(match.ticketId()).ifPresent(stored -> {
                precedents.add(precedent(stored));
                experiences.of(stored.id()).stream()
                        .filter(Experience::isAttempt)
                        .forEach(experience -> tally.add(stored, experience));
            });
        }
        return new Evidence(List.copyOf(precedents), tally.fixes());
    }

    private Evidence.Precedent precedent(StoredTicket stored) {
        Optional<StoredTicket> original =
                stored.ticket().closedAs(Resolution.DUPLICATE) ? original(stored) : Optional.empty();
        return new Evidence.Precedent(
                Evidence.Source.of(stored),
                Disclosure.acrossCustomers(
                        stored.ticket(), Excerpt.of(stored.ticket().summary(), 300)),
                standing(original.orElse(stored)),
                original.map(Evidence.Source::of).orElse(null));
    }

    private Optional<StoredTicket> original(StoredTicket duplicate) {
        return tickets.links(duplicate.key()).stream()
                .filter(link -> link.kind() == Link.Kind.DUPLICATES)
                .flatMap(link -> tickets.find(link.to()).stream())
                .filter(other -> other.id() != duplicate.id() && !other.ticket().restricted())
                .findFirst();
    }

    /** Says "fixed in" only of a version that is known to have shipped. */
    private String standing(StoredTicket stored) {
        Ticket.Closure closure = stored.ticket().closure();
        Optional<FixVersion> version = stored.ticket().fixVersion();
        Optional<String> shipped = version.filter(fix -> fix.released() || releases.hasShipped(Version.of(fix.name())))
                .map(FixVersion::name)
                .or(() -> releases.naming(stored.id()).map(Release::title));
        if (closure == null) {
            return shipped.map(name -> "open, though " + name + " lists it as fixed")
                    .orElse("open");
        }
        if (shipped.isPresent()) {
            return "fixed in " + shipped.get();
        }
        if (version.isPresent()) {
            return "fix is in " + version.get().name() + ", which is not marked as released";
        }
        return closure.resolution() == null ? "closed" : "closed as " + closure.resolution();
    }
}
