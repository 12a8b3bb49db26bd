package dev.precedent.release;

import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Version;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that a release says it fixes.
 *
 * @param issues those that the ledger holds
 * @param unknown the keys of those that it does not; tickets may still link to them
 * @param doubtful the keys among those two that a person must confirm
 * @param oldNews the keys of issues that it only carries forward from a release in history
 * @param notFixed the ids of issues that its own or a later release's notes take back, or that were reopened since
 * @param lines fixes that its notes give only in words
 */
record ReleaseFixes(
        List<StoredTicket> issues,
        Set<String> unknown,
        Set<String> doubtful,
        Set<String> oldNews,
        Set<Long> notFixed,
        List<String> lines) {
    private static final Pattern REVERTING = Pattern.compile("(?i)revert|back(?:ed)? out|roll(?:ed|s)? back|undone");

    static ReleaseFixes of(Release release, Tickets tickets, Releases releases) {
        ReleaseNotes notes = ReleaseNotes.of(release.notes().values(), release.version());
        Set<String> takenBack = new HashSet<>(notes.notFixed());
        releases.after(release).stream()
                .filter(later -> later.notes().values().stream()
                        .anyMatch(text -> REVERTING.matcher(text).find()))
                .forEach(later -> takenBack.addAll(later.reverted()));
        Set<Long> notFixed = takenBack.stream()
                .flatMap(key -> tickets.find(key).stream())
                .map(StoredTicket::id)
                .collect(Collectors.toCollection(HashSet::new));
        Map<Long, StoredTicket> issues = new LinkedHashMap<>();
        Set<String> unknown = new LinkedHashSet<>();
        Stream.concat(release.fixedIssues().stream(), notes.fixed().stream())
                .filter(key -> !takenBack.contains(key))
                .forEach(key -> tickets.find(key)
                        .or(() -> tickets.find(key.toUpperCase(Locale.ROOT)))
                        .ifPresentOrElse(fix -> issues.put(fix.id(), fix), () -> unknown.add(key)));
        Set<String> oldNews = new HashSet<>();
        tickets.fixedIn(Version.of(release.version())).stream()
                .filter(fix -> fix.ticket().fixVersions().stream()
                        .anyMatch(version -> releases.means(release, fix.ticket(), version.name())))
                .forEach(fix -> {
                    if (issues.putIfAbsent(fix.id(), fix) == null
                            && shippedInHistory(fix.ticket(), release, releases)) {
                        oldNews.add(fix.key());
                    }
                });
        Set<String> doubtful = new HashSet<>();
        notes.doubtful().stream()
                .filter(key -> !takenBack.contains(key))
                .forEach(key -> tickets.find(key)
                        .ifPresentOrElse(
                                fix -> doubtful.addAll(
                                        issues.putIfAbsent(fix.id(), fix) == null ? Set.of(fix.key()) : Set.of()),
                                () -> doubtful.addAll(unknown.add(key) ? Set.of(key) : Set.of())));
        // CI takes keys from commit messages, which also mention what was decided against.
        issues.values().stream()
                .filter(fix -> fix.ticket().closedAs(Resolution.DECLINED))
                .map(StoredTicket::key)
                .forEach(doubtful::add);
        issues.values().stream()
                .filter(fix -> isUndone(fix.ticket(), release))
                .map(StoredTicket::id)
                .forEach(notFixed::add);
        issues.keySet().removeAll(notFixed);
        return new ReleaseFixes(List.copyOf(issues.values()), unknown, doubtful, oldNews, notFixed, notes.lines());
    }

    /** Releases in history open nothing, and a fix is no news for being in the next line too. */
    private static boolean shippedInHistory(Ticket fix, Release release, Releases releases) {
        LocalDate day = LocalDate.ofInstant(release.releasedAt(), ZoneOffset.UTC);
        return fix.fixVersions().stream()
                .anyMatch(other -> other.released()
                        && other.date() != null
                        && other.date().isBefore(day)
                        && Version.isNumbered(other.name())
                        && !Version.of(other.name()).isPreRelease()
                        && !releases.means(release, fix, other.name())
                        && releases.meantBy(fix, other.name()).isEmpty());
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
