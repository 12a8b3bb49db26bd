package dev.precedent.release;

import static java.util.stream.Collectors.toSet;

import dev.precedent.release.FixedComplaint.Basis;
import dev.precedent.theme.Complaints;
import dev.precedent.theme.Theme;
import dev.precedent.theme.Themes;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Version;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the tickets that a release fixes. It stores nothing. */
@Component
public final class ReleaseJoin {

    /**
     * @param complaints one for each ticket created before the release, the surest first
     * @param fixes the keys, themes and lines that the release claims
     * @param certainKeys of the tickets whose problem it ends, whenever they were created
     */
    public record Joined(
            Release release, List<FixedComplaint> complaints, Set<String> fixes, Set<String> certainKeys) {}

    private final Tickets tickets;
    private final Themes themes;
    private final Complaints complaints;
    private final Releases releases;
    private final Guesses guesses;

    ReleaseJoin(Tickets tickets, Themes themes, Complaints complaints, Releases releases, Guesses guesses) {
        this.tickets = tickets;
        this.themes = themes;
        this.complaints = complaints;
        this.releases = releases;
        this.guesses = guesses;
    }

    public Joined of(Release release) {
        ReleaseFixes fixes = ReleaseFixes.of(release, tickets, releases);
        Map<Long, FixedComplaint> found = new LinkedHashMap<>();
        fixes.issues().forEach(fix -> found.put(fix.id(), certain(fix, fix.key(), Basis.NAMED)));
        followLinks(fixes, found);
        release.fixedThemes().stream()
                .flatMap(this::openUnder)
                .forEach(themed ->
                        found.merge(themed.ticketId(), themed, (known, other) -> known.certain() ? known : other));
        found.replaceAll(
                (id, complaint) -> fixes.doubtful().contains(complaint.fix()) ? complaint.doubted() : complaint);
        // A ticket that waits for something which the release does not fix is no guess either.
        Set<Long> waiting = new HashSet<>(fixes.notFixed());
        fixes.notFixed().stream()
                .flatMap(id -> tickets.find(id).stream())
                .flatMap(known -> dependents(known.key()).stream())
                .map(StoredTicket::id)
                .forEach(waiting::add);
        found.keySet().removeAll(fixes.notFixed());
        found.replaceAll((id, complaint) ->
                waiting.contains(id) && complaint.basis() != Basis.NAMED ? complaint.doubted() : complaint);
        waiting.addAll(found.keySet());
        Set<String> certainKeys = Stream.concat(
                        fixes.unknown().stream().filter(key -> !fixes.doubtful().contains(key)),
                        found.values().stream().filter(FixedComplaint::certain).map(FixedComplaint::ticket))
                .collect(toSet());
        found.values().removeIf(complaint -> fixes.oldNews().contains(complaint.fix()));
        guesses.of(fixes, release, waiting).forEach(guess -> found.put(guess.ticketId(), guess));
        return new Joined(
                release,
                found.values().stream()
                        .flatMap(complaint -> tickets
                                .find(complaint.ticketId())
                                .flatMap(stored -> judged(complaint, stored.ticket(), release))
                                .stream())
                        .sorted(Comparator.comparingDouble(FixedComplaint::confidence)
                                .reversed())
                        .toList(),
                Stream.of(
                                fixes.issues().stream().map(StoredTicket::key),
                                fixes.unknown().stream(),
                                release.fixedThemes().stream(),
                                fixes.lines().stream())
                        .flatMap(names -> names)
                        .collect(Collectors.toCollection(LinkedHashSet::new)),
                certainKeys);
    }

    private Optional<FixedComplaint> judged(FixedComplaint complaint, Ticket ticket, Release release) {
        boolean byKey = complaint.basis() == Basis.NAMED || complaint.basis() == Basis.LINKED;
        if (ticket.restricted()
                || !ticket.created().isBefore(release.releasedAt())
                || (!byKey && !releases.concerns(release, ticket.project()))) {
            return Optional.empty();
        }
        // A backport is nothing that a customer on a later version can move to.
        Version shipped = Version.of(release.version());
        boolean isBehindThem = Optional.ofNullable(ticket.version())
                .map(Version::of)
                .filter(theirs -> !shipped.numbers().isEmpty()
                        && theirs.sharesMajorWith(shipped)
                        && theirs.compareTo(shipped) > 0)
                .isPresent();
        return Optional.of(isBehindThem && complaint.certain() ? complaint.doubted() : complaint);
    }

    /** It is certain where the helpdesk or a person put the ticket under the theme, and a guess where only its words did. */
    private Stream<FixedComplaint> openUnder(String label) {
        Optional<Theme> theme = themes.find(label);
        Stream<FixedComplaint> stated = theme.map(
                        known -> Stream.concat(Stream.of(known.label()), known.aliases().stream()))
                .orElse(Stream.of(label))
                .flatMap(name -> tickets.openUnder(name).stream())
                .filter(open -> !complaints.isSettled(open.id()))
                .map(open -> certain(open, label, Basis.THEME));
        Stream<FixedComplaint> tagged = theme.filter(known -> known.state() == Theme.Standing.APPROVED).stream()
                .flatMap(known -> complaints.openUnder(known).entrySet().stream())
                .flatMap(tag -> tickets.find(tag.getKey()).stream()
                        .map(open -> tag.getValue() == Complaints.Basis.PERSON
                                ? certain(open, label, Basis.THEME)
                                : certain(open, label, Basis.THEME).doubted()));
        return Stream.concat(stated, tagged);
    }

    /** A fixed issue need not be in the ledger: the tickets that link to it are. */
    private void followLinks(ReleaseFixes fixes, Map<Long, FixedComplaint> found) {
        Set<String> unknownFixes = fixes.unknown();
        record Step(String key, String fix) {}
        Deque<Step> steps = new ArrayDeque<>();
        Stream.concat(fixes.issues().stream().map(StoredTicket::key), unknownFixes.stream())
                .sorted(Comparator.comparing(fixes.doubtful()::contains))
                .forEach(key -> steps.add(new Step(key, key)));
        while (!steps.isEmpty()) {
            Step step = steps.remove();
            for (StoredTicket other : dependents(step.key())) {
                FixedComplaint known = found.get(other.id());
                if ((known != null && known.certain()) || fixes.notFixed().contains(other.id())) {
                    continue;
                }
                if (waitsForMore(other, unknownFixes, found)) {
                    found.put(
                            other.id(), certain(other, step.fix(), Basis.LINKED).doubted());
                } else {
                    found.put(other.id(), certain(other, step.fix(), Basis.LINKED));
                    steps.add(new Step(other.key(), step.fix()));
                }
            }
        }
    }

    /** The tickets whose problem ends when this one's does. */
    private List<StoredTicket> dependents(String key) {
        Set<String> keys = tickets.keys(key);
        List<StoredTicket> dependents = new ArrayList<>();
        for (Link link : tickets.links(key)) {
            if (keys.contains(link.to())) {
                tickets.find(link.from()).ifPresent(dependents::add);
            } else if (link.kind() == Link.Kind.DUPLICATES) {
                // People often draw this link backwards; the resolution shows which ticket is the copy.
                tickets.find(link.to())
                        .filter(other -> other.ticket().closedAs(Resolution.DUPLICATE))
                        .ifPresent(dependents::add);
            }
        }
        return dependents;
    }

    /** Whether the ticket is also caused or blocked by something that is still open. */
    private boolean waitsForMore(StoredTicket stored, Set<String> unknownFixes, Map<Long, FixedComplaint> found) {
        Set<String> keys = tickets.keys(stored.key());
        return tickets.links(stored.key()).stream()
                .filter(link -> link.kind() != Link.Kind.DUPLICATES
                        && keys.contains(link.from())
                        && !unknownFixes.contains(link.to()))
                .flatMap(link -> tickets.find(link.to()).stream())
                .anyMatch(cause -> !cause.ticket().done()
                        && !Optional.ofNullable(found.get(cause.id()))
                                .map(FixedComplaint::certain)
                                .orElse(false));
    }

    private static FixedComplaint certain(StoredTicket stored, String fix, Basis basis) {
        return new FixedComplaint(stored.id(), stored.key(), fix, basis, 1, true);
    }
}
