package dev.precedent.release;

import dev.precedent.recall.Match;
import dev.precedent.recall.Recall;
import dev.precedent.release.FixedComplaint.Basis;
import dev.precedent.search.SearchIndex;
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
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the tickets that a release fixes. It stores nothing. */
@Component
public final class ReleaseJoin {
    private static final int GUESSES_PER_FIX = 3;
    private static final double DOUBTFUL = 0.5;

    private final Tickets tickets;
    private final Recall recall;
    private final Themes themes;
    private final Complaints complaints;

    ReleaseJoin(Tickets tickets, Recall recall, Themes themes, Complaints complaints) {
        this.tickets = tickets;
        this.recall = recall;
        this.themes = themes;
        this.complaints = complaints;
    }

    /** One entry for each ticket created before the release, the surest first. */
    public List<FixedComplaint> complaints(Release release) {
        Map<Long, FixedComplaint> found = new LinkedHashMap<>();
        Map<Long, StoredTicket> fixes = new LinkedHashMap<>();
        Set<String> unknownFixes = new LinkedHashSet<>();
        for (String key : release.fixedIssues()) {
            tickets.find(key).ifPresentOrElse(fix -> fixes.put(fix.id(), fix), () -> unknownFixes.add(key));
        }
        fixedByVersion(release).forEach(fix -> fixes.put(fix.id(), fix));

        fixes.values().forEach(fix -> found.put(fix.id(), certain(fix, fix.key(), Basis.NAMED)));
        followLinks(fixes.values(), unknownFixes, found);
        release.fixedThemes().stream()
                .flatMap(this::openUnder)
                .forEach(themed ->
                        found.merge(themed.ticketId(), themed, (known, other) -> known.certain() ? known : other));
        // CI takes keys from commit messages, which also mention what was decided against.
        Set<String> declined = fixes.values().stream()
                .filter(fix -> fix.ticket().closedAs(Resolution.DECLINED))
                .map(StoredTicket::key)
                .collect(Collectors.toSet());
        found.replaceAll((id, complaint) -> declined.contains(complaint.fix())
                ? new FixedComplaint(id, complaint.ticket(), complaint.fix(), complaint.basis(), DOUBTFUL, false)
                : complaint);
        guess(fixes.values(), release, found);

        Map<Long, Tickets.Heading> visible = tickets.headings(found.keySet());
        return found.values().stream()
                .filter(complaint -> Optional.ofNullable(visible.get(complaint.ticketId()))
                        .filter(heading -> heading.created().isBefore(release.releasedAt()))
                        .isPresent())
                .sorted(Comparator.comparingDouble(FixedComplaint::confidence).reversed())
                .toList();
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
                                : new FixedComplaint(open.id(), open.key(), label, Basis.THEME, DOUBTFUL, false)));
        return Stream.concat(stated, tagged);
    }

    /** Products share version numbers, so a product's release takes a bare number only from its own projects. */
    private List<StoredTicket> fixedByVersion(Release release) {
        List<StoredTicket> numbered = tickets.fixedIn(Version.of(release.version()));
        String product = release.product();
        if (product == null) {
            return numbered;
        }
        Set<String> projects = new HashSet<>(Set.of(product.toUpperCase(Locale.ROOT)));
        release.fixedIssues().forEach(key -> projects.add(Ticket.projectOf(key)));
        return Stream.concat(
                        numbered.stream()
                                .filter(fix -> projects.contains(fix.ticket().project())),
                        tickets.fixedIn(Version.of(release.title())).stream())
                .toList();
    }

    /** A fixed issue need not be in the ledger: the tickets that link to it are. */
    private void followLinks(
            Collection<StoredTicket> fixes, Set<String> unknownFixes, Map<Long, FixedComplaint> found) {
        record Step(String key, String fix) {}
        Deque<Step> steps = new ArrayDeque<>();
        Stream.concat(
                        fixes.stream()
                                .sorted(Comparator.comparing(fix -> fix.ticket().closedAs(Resolution.DECLINED)))
                                .map(StoredTicket::key),
                        unknownFixes.stream())
                .forEach(key -> steps.add(new Step(key, key)));
        while (!steps.isEmpty()) {
            Step step = steps.remove();
            for (StoredTicket other : dependents(step.key())) {
                FixedComplaint known = found.get(other.id());
                if (known != null && known.certain()) {
                    continue;
                }
                if (waitsForMore(other, unknownFixes, found)) {
                    found.put(
                            other.id(),
                            new FixedComplaint(other.id(), other.key(), step.fix(), Basis.LINKED, DOUBTFUL, false));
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

    private void guess(Collection<StoredTicket> fixes, Release release, Map<Long, FixedComplaint> found) {
        Set<Long> accounted = Set.copyOf(found.keySet());
        var unfixed = new SearchIndex.Filter(release.releasedAt(), true);
        for (StoredTicket fix : fixes) {
            if (fix.ticket().restricted()) {
                continue;
            }
            for (Match match : recall.similarTo(fix, unfixed, accounted, GUESSES_PER_FIX)) {
                found.merge(
                        match.ticketId(),
                        new FixedComplaint(
                                match.ticketId(), match.key(), fix.key(), Basis.INFERRED, match.confidence(), false),
                        (one, other) -> one.confidence() >= other.confidence() ? one : other);
            }
        }
    }

    private static FixedComplaint certain(StoredTicket stored, String fix, Basis basis) {
        return new FixedComplaint(stored.id(), stored.key(), fix, basis, 1, true);
    }
}
