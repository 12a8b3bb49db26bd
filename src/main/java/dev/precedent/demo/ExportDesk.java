package dev.precedent.demo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Plural;
import dev.precedent.customer.Account;
import dev.precedent.importing.Export;
import dev.precedent.importing.ExportFile;
import dev.precedent.importing.ImportOptions;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.release.ReleaseRequest;
import dev.precedent.simulator.Site;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/** A desk from the user's own exports, with its newest tickets and its latest release held back. */
public final class ExportDesk {
    private static final int MOST_HELD_BACK = 200;
    /** In a project where fewer tickets than this have a fix version, people ask for help rather than ship fixes. */
    private static final double SUPPORT_FIX_SHARE = 0.05;

    private record Issue(ObjectNode json, Ticket ticket) {}

    private final Map<String, Issue> issues = new LinkedHashMap<>();
    private final Map<String, Account> accounts = new HashMap<>();

    public void read(Path path, ImportOptions options, ExportFile.Listener listener) {
        IssueParser parser = new IssueParser(Ticket.Origin.EXPORT, null);
        try (ExportFile file = new ExportFile(path, options, listener)) {
            file.entries().forEachRemaining(entry -> {
                if (entry instanceof Export.Customer customer) {
                    accounts.put(customer.id(), customer.account());
                    return;
                }
                try {
                    Ticket ticket = parser.parse(entry.issue());
                    // Only the outline is needed here; the text stays in the JSON.
                    issues.put(ticket.key(), new Issue((ObjectNode) entry.issue(), ticket.withText("", "", List.of())));
                } catch (InvalidInput e) {
                    listener.refused(entry.line(), Causes.describe(e));
                }
            });
        } catch (IOException | InvalidInput e) {
            listener.refused(0, Export.cause(e));
        }
    }

    /** @param named the support projects; if empty, they are guessed */
    public Script load(Site site, List<String> named) {
        if (issues.isEmpty()) {
            throw new InvalidInput("the files hold no tickets to play");
        }
        List<Issue> all = issues.values().stream()
                .sorted(Comparator.comparing(issue -> issue.ticket().created()))
                .toList();
        Map<String, List<Ticket>> projects = all.stream()
                .map(Issue::ticket)
                .collect(Collectors.groupingBy(Ticket::project, TreeMap::new, Collectors.toList()));
        if (!projects.keySet().containsAll(named)) {
            throw new InvalidInput(
                    "--support must name projects of the export, which has " + String.join(", ", projects.keySet()));
        }
        List<String> support = named.isEmpty() ? guessSupport(projects) : named;
        List<Issue> requests = all.stream()
                .filter(issue -> support.contains(issue.ticket().project()))
                .toList();
        Issue firstHeld = requests.get(requests.size() - Math.max(1, Math.min(MOST_HELD_BACK, requests.size() / 8)));
        int cut = all.indexOf(firstHeld);
        List<Issue> history = all.subList(0, cut);

        Optional<FixVersion> release =
                latestRelease(history, support, all.get(all.size() - 1).ticket().created());
        projects.keySet().forEach(project -> site.addProject(project, support.contains(project)));
        all.forEach(issue -> prepare(issue, release));
        history.forEach(issue -> site.load(issue.json()));
        return new Script(
                "%s from your export; the newest %,d are held back. Support: %s%s"
                        .formatted(
                                Plural.of(history.size(), "ticket"),
                                all.size() - cut,
                                String.join(", ", support),
                                named.isEmpty() ? " (a guess; see --support)" : ""),
                support,
                projects.keySet().stream()
                        .filter(project -> !support.contains(project))
                        .toList(),
                accounts,
                all.subList(cut, all.size()).stream()
                        .map(issue -> new Script.HeldBack(issue.json()))
                        .toList(),
                null,
                release.map(version -> request(version, all)).orElse(null));
    }

    private static List<String> guessSupport(Map<String, List<Ticket>> projects) {
        List<String> guessed = projects.entrySet().stream()
                .filter(project -> project.getValue().stream()
                                .filter(ticket -> !ticket.fixVersions().isEmpty())
                                .count()
                        < SUPPORT_FIX_SHARE * project.getValue().size())
                .sorted(Comparator.comparingInt(project -> -project.getValue().size()))
                .map(Map.Entry::getKey)
                .toList();
        return guessed.isEmpty() ? List.copyOf(projects.keySet()) : guessed;
    }

    /**
     * The latest version that fixed something a customer reported. An archive goes on naming versions for years after
     * its last ticket, so one that shipped while tickets were still coming in is preferred.
     */
    private Optional<FixVersion> latestRelease(List<Issue> history, List<String> support, Instant end) {
        LocalDate lastDay = LocalDate.ofInstant(end, ZoneOffset.UTC);
        Set<String> complainedOf = new HashSet<>();
        history.stream()
                .map(Issue::ticket)
                .filter(ticket -> support.contains(ticket.project()))
                .forEach(ticket -> {
                    complainedOf.add(ticket.key());
                    ticket.links().forEach(link -> complainedOf.add(link.to()));
                });
        record Candidate(FixVersion version, boolean complainedOf, Instant closed) {}
        return history.stream()
                .map(Issue::ticket)
                .flatMap(ticket -> ticket.fixVersion().stream()
                        .map(version -> new Candidate(
                                version,
                                complainedOf.contains(ticket.key()),
                                requireNonNull(ticket.closure()).at())))
                .max(Comparator.comparing(Candidate::complainedOf)
                        .thenComparing(found -> found.version().released())
                        .thenComparing(found -> found.version().date() != null
                                && !found.version().date().isAfter(lastDay))
                        .thenComparing(
                                found -> requireNonNullElse(found.version().date(), LocalDate.MIN))
                        .thenComparing(Candidate::closed))
                .map(Candidate::version);
    }

    /** Puts the organization where the simulated Jira keeps it, and takes back the release and those after it. */
    private static void prepare(Issue issue, Optional<FixVersion> release) {
        ObjectNode fields = issue.json().withObjectProperty("fields");
        fields.remove(List.of(Site.ORGANIZATIONS, Site.REQUEST_TYPE, Site.PARTICIPANTS));
        Party organization = issue.ticket().people().organization();
        if (organization != null) {
            fields.putArray(Site.ORGANIZATIONS)
                    .addObject()
                    .put("id", organization.id())
                    .put("name", organization.name());
        }
        release.ifPresent(held -> fields.path("fixVersions").forEach(version -> {
            boolean later = held.date() != null
                    && Json.text(version.path("releaseDate"))
                                    .compareTo(held.date().toString())
                            > 0;
            if (version instanceof ObjectNode known
                    && (later || Json.text(version.path("name")).equals(held.name()))) {
                known.put("released", false);
            }
        }));
    }

    private static ReleaseRequest request(FixVersion version, List<Issue> all) {
        List<String> fixed = all.stream()
                .map(Issue::ticket)
                .filter(ticket -> ticket.closedAs(Resolution.FIXED)
                        && ticket.fixVersions().stream()
                                .anyMatch(fix -> fix.name().equals(version.name())))
                .map(Ticket::key)
                .toList();
        Instant shipped = version.date() == null
                ? null
                : version.date().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
        return ReleaseRequest.of(version.name(), shipped, fixed);
    }
}
