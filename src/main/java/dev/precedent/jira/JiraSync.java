package dev.precedent.jira;

import dev.precedent.common.Causes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Hashes;
import dev.precedent.common.Json;
import dev.precedent.common.Problems;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The steps of routes/jira-sync.yaml: find what changed since the cursor, store it, move the cursor. */
@Component
public final class JiraSync {
    private static final String TOPIC = Dependency.JIRA.topic();
    private static final String CURSOR = "jira.cursor";
    private static final String SYNCED = "jira.synced";
    private static final int PAGE = 100;
    /** Each pass looks back this far, or by the search lag if that is longer, for updates that showed up late. */
    private static final Duration LOOK_BACK = Duration.ofMinutes(15);

    /** Every update before {@code since} is in the ledger. */
    private record Cursor(String site, Instant since) {}

    /** @param since set on the last page only: the cursor moves when the whole pass is stored */
    public record Page(List<JsonNode> issues, @Nullable Instant since, Instant passBegan) {}

    private final JiraSettings settings;
    private final JiraSite site;
    private final JiraScope scope;
    private final JiraSearch search;
    private final JiraIssues issues;

    private final IssueIntake intake;

    private final Ledger ledger;
    private final State state;
    private final Problems problems;
    private final Clock clock;

    /** Hashes of the hits already stored. Passes overlap, and completing a hit can cost further requests. */
    private final Map<String, String> stored = new ConcurrentHashMap<>();

    JiraSync(
            JiraSettings settings,
            JiraSite site,
            JiraScope scope,
            JiraSearch search,
            JiraIssues issues,
            IssueIntake intake,
            Ledger ledger,
            State state,
            Problems problems,
            Clock clock) {
        this.clock = clock;
        this.settings = settings;
        this.site = site;
        this.scope = scope;
        this.search = search;
        this.issues = issues;

        this.intake = intake;

        this.ledger = ledger;
        this.state = state;
        this.problems = problems;
    }

    public Iterator<Page> changes() {
        Instant began = clock.instant();
        Instant now = site.verify();
        Instant settled = settled(now);
        Instant since = since(now);
        JiraSearch.Walk walk =
                search.walk(scope.jql() + " AND " + Jql.time("updated", ">=", since), issues.fields(), PAGE, null);
        return new Iterator<>() {
            private final Set<String> inWindow = new HashSet<>();
            private Instant newest = since;

            @Override
            public boolean hasNext() {
                return walk.hasNext();
            }

            @Override
            public Page next() {
                List<JsonNode> page = walk.next();
                for (JsonNode issue : page) {
                    inWindow.add(id(issue));
                    JiraSearch.time(issue, "updated").filter(newest::isBefore).ifPresent(updated -> newest = updated);
                }
                if (walk.hasNext()) {
                    return new Page(page, null, began);
                }
                stored.keySet().retainAll(inWindow);
                // Never past an update that was seen, nor into the time that search may still be catching up on.
                Instant next = Collections.min(List.of(newest.truncatedTo(ChronoUnit.MINUTES), settled));
                return new Page(page, Collections.max(List.of(since, next)), began);
            }
        };
    }

    public void store(Page page) {
        Map<String, String> hashes =
                page.issues().stream().collect(Collectors.toMap(JiraSync::id, issue -> Hashes.of(issue.toString())));
        IssueIntake.Batch batch = intake.read(page.issues().stream()
                .filter(issue -> !Objects.equals(hashes.get(id(issue)), stored.get(id(issue))))
                .toList());
        Optional<Cursor> moved = Optional.ofNullable(page.since())
                .map(since -> new Cursor(settings.url(), since))
                .filter(cursor -> !state.get(CURSOR, Cursor.class).equals(Optional.of(cursor)));
        // A token that died during the pass would have made it look complete.
        moved.ifPresent(cursor -> site.verify());
        ledger.run(() -> {
            intake.store(batch, ticket -> false);
            moved.ifPresent(cursor -> state.put(CURSOR, cursor));
            if (page.since() != null) {
                state.put(SYNCED, page.passBegan());
            }
        });
        stored.putAll(hashes);
        if (page.since() != null) {

            problems.clear(TOPIC);
        }
    }

    public void report(Throwable error) {
        // A project may have gone since it was last asked about.
        site.forgetProjects();
        problems.raise(TOPIC, Causes.describe(error) + ".");
    }

    /** When the last complete pass began, on the hub's clock. */
    Instant syncedUpTo() {
        return state.get(SYNCED, Instant.class).orElse(Instant.EPOCH);
    }

    /** The first cursor is set before the first load begins, so that nothing falls between the two. */
    Instant since(Instant now) {
        return cursor().orElseGet(() -> ledger.write(() -> {
            Instant first = cursor().orElse(settled(now));
            state.put(CURSOR, new Cursor(settings.url(), first));
            return first;
        }));
    }

    private Optional<Instant> cursor() {
        return state.get(CURSOR, Cursor.class)
                .filter(cursor -> cursor.site().equals(settings.url()))
                .map(Cursor::since);
    }

    private Instant settled(Instant now) {
        return now.minus(Collections.max(List.of(LOOK_BACK, settings.searchLag())));
    }

    private static String id(JsonNode issue) {
        return Json.text(issue.path("id"));
    }
}
