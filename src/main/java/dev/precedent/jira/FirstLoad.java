package dev.precedent.jira;

import dev.precedent.common.Causes;
import dev.precedent.common.Plural;
import dev.precedent.common.Problems;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.mode.Watch;
import dev.precedent.recall.Loading;
import dev.precedent.search.IndexBacklog;
import dev.precedent.status.HelpdeskState;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The steps of routes/jira-first-load.yaml: read all history once, newest first, resuming after a stop. */
@Component
public final class FirstLoad implements Loading {
    private static final Logger log = LoggerFactory.getLogger(FirstLoad.class);
    private static final String TOPIC = "the first load from Jira";
    private static final String POSITION = "jira.first-load";
    private static final int PAGE = 100;

    /**
     * @param projects what is being loaded; when another is added, the load starts again
     * @param reached everything created after this is stored
     */
    public record Position(
            String site, List<String> projects, @Nullable Instant reached, long loaded, long total, boolean done) {}

    public record Page(List<JsonNode> issues, Position after) {}

    private final JiraSettings settings;
    private final JiraSite site;
    private final JiraScope scope;
    private final JiraSearch search;
    private final JiraIssues issues;
    private final JiraSync sync;

    private final IssueIntake intake;
    private final Watch watch;
    private final Ledger ledger;
    private final State state;
    private final Problems problems;
    private final IndexBacklog backlog;
    private final Tickets tickets;
    private final Clock clock;
    private volatile @Nullable LoadPace pace;

    FirstLoad(
            JiraSettings settings,
            JiraSite site,
            JiraScope scope,
            JiraSearch search,
            JiraIssues issues,
            JiraSync sync,
            IssueIntake intake,
            Watch watch,
            Ledger ledger,
            State state,
            Problems problems,
            IndexBacklog backlog,
            Tickets tickets,
            Clock clock) {
        this.backlog = backlog;
        this.tickets = tickets;
        this.clock = clock;
        this.settings = settings;
        this.site = site;
        this.scope = scope;
        this.search = search;
        this.issues = issues;
        this.sync = sync;

        this.intake = intake;
        this.watch = watch;
        this.ledger = ledger;
        this.state = state;
        this.problems = problems;
    }

    public boolean isDone() {
        return position().filter(Position::done).isPresent();
    }

    private Optional<Position> position() {
        return state.get(POSITION, Position.class);
    }

    @Override
    public boolean isLoading() {
        return settings.isSet()
                && position().filter(position -> !position.done()).isPresent();
    }

    /** Present from the start of a load until all of it is searchable. */
    Optional<HelpdeskState.Load> progress() {
        LoadPace known = pace;
        Position position = position().orElse(null);
        if (position == null && settings.isSet()) {
            return Optional.of(new HelpdeskState.Load(0, 0, 0, null));
        }
        if (known == null || position == null) {
            // Another node may be loading, at a pace that this one does not know.
            return position()
                    .filter(begun -> settings.isSet() && !begun.done())
                    .map(begun -> new HelpdeskState.Load(begun.loaded(), searchable(begun), begun.total(), null));
        }
        if (position.done() && backlog.isEmpty()) {
            pace = null;
            return Optional.empty();
        }
        return Optional.of(known.at(
                clock.instant(),
                position.loaded(),
                searchable(position),
                position.done() ? position.loaded() : position.total()));
    }

    public Iterator<Page> remaining() {
        site.facts();
        List<String> projects = scope.projects();
        Optional<Position> stored = position()
                .filter(position -> position.site().equals(settings.url())
                        && position.projects().containsAll(projects));
        if (stored.filter(Position::done).isPresent()) {
            problems.clear(TOPIC);
            logProgress();
            return Collections.emptyIterator();
        }
        sync.since(site.verify());
        Position start = stored.orElseGet(() -> new Position(
                settings.url(),
                projects,
                null,
                0,
                projects.stream().mapToLong(search::estimate).sum(),
                false));
        state.put(POSITION, start);
        if (pace == null) {
            pace = new LoadPace(clock.instant(), start.loaded(), searchable(start));
        }
        JiraSearch.Walk walk = search.walk(Jql.in("project", projects), issues.fields(), PAGE, start.reached());
        return new Iterator<>() {
            private long loaded = start.loaded();

            @Override
            public boolean hasNext() {
                return walk.hasNext();
            }

            @Override
            public Page next() {
                List<JsonNode> page = walk.next();
                loaded += page.size();
                return new Page(
                        page,
                        new Position(start.site(), projects, walk.reached(), loaded, start.total(), !walk.hasNext()));
            }
        };
    }

    public void store(Page page) {
        IssueIntake.Batch batch = intake.read(page.issues());
        if (page.after().done()) {
            // A token that died on the way would have made the load look complete.
            site.verify();
        }
        ledger.run(() -> {
            intake.store(batch, ticket -> !watch.isNew(ticket.created()));
            state.put(POSITION, page.after());
        });
        problems.clear(TOPIC);
        logProgress();
        if (page.after().done()) {
            log.info(
                    "The first load has read {} from Jira",
                    Plural.of(page.after().loaded(), "issue"));
        }
    }

    public void report(Throwable error) {
        problems.raise(TOPIC, Causes.describe(error) + ".");
    }

    private long searchable(Position position) {
        return Math.max(0, Math.min(position.loaded(), tickets.count() - backlog.size()));
    }

    private void logProgress() {
        LoadPace known = pace;
        if (known != null) {
            progress().ifPresent(load -> known.logNowAndThen(clock.instant(), load));
        }
    }
}
