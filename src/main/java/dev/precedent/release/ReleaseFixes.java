package dev.precedent.release;

import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Version;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that a release says it fixes.
 *
 * @param issues those that the ledger holds
 * @param unknown the keys of those that it does not; tickets may still link to them
 * @param notFixed the ids of issues that its notes take back, or that were reopened since
 * @param lines fixes that its notes give only in words
 */
record ReleaseFixes(List<StoredTicket> issues, Set<String> unknown, Set<Long> notFixed, List<String> lines) {
    static ReleaseFixes of(Release release, Tickets tickets, Releases releases) {
        ReleaseNotes notes = ReleaseNotes.of(release.notes().values(), release.version());
        Set<Long> notFixed = notes.notFixed().stream()
                .flatMap(key -> tickets.find(key).stream())
                .map(StoredTicket::id)
                .collect(Collectors.toCollection(HashSet::new));
        Map<Long, StoredTicket> issues = new LinkedHashMap<>();
        Set<String> unknown = new LinkedHashSet<>();
        Stream.concat(release.fixedIssues().stream(), notes.fixed().stream())
                .filter(key -> !notes.notFixed().contains(key))
                .forEach(key -> tickets.find(key)
                        .or(() -> tickets.find(key.toUpperCase(Locale.ROOT)))
                        .ifPresentOrElse(fix -> issues.put(fix.id(), fix), () -> unknown.add(key)));
        tickets.fixedIn(Version.of(release.version())).stream()
                .filter(fix -> fix.ticket().fixVersions().stream()
                        .anyMatch(version -> releases.means(release, fix.ticket(), version.name())))
                .forEach(fix -> issues.put(fix.id(), fix));
        issues.values().stream()
                .filter(fix -> isUndone(fix.ticket(), release))
                .map(StoredTicket::id)
                .forEach(notFixed::add);
        issues.keySet().removeAll(notFixed);
        return new ReleaseFixes(List.copyOf(issues.values()), unknown, notFixed, notes.lines());
    }

    /** One that was reopened and closed again under this version was only being tidied. */
    private static boolean isUndone(Ticket fix, Release release) {
        boolean closedInIt = fix.closedAs(Resolution.FIXED)
                && !fix.fixVersions().isEmpty()
                && fix.fixVersions().stream()
                        .allMatch(version -> Version.of(version.name()).compareTo(Version.of(release.version())) <= 0);
        return !closedInIt
                && fix.reopenings().stream()
                        .anyMatch(reopening -> reopening.at().isAfter(release.releasedAt()));
    }
}
