package dev.precedent.jira;

import dev.precedent.common.Causes;
import dev.precedent.common.Hashes;
import dev.precedent.common.Plural;
import dev.precedent.common.Problems;
import dev.precedent.intake.Intake;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Watch;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The steps of routes/jira-first-load.yaml: read all history once, newest first, resuming after a stop. */
@Component
public final class FirstLoad {
    private static final Logger log = LoggerFactory.getLogger(FirstLoad.class);
    private static final String TOPIC = "the first load from Jira";
    private static final String POSITION = "jira.first-load";
    private static final int PAGE = 100;

    /**
     * @param scope what is being loaded; when the settings change it, the load starts again
     * @param reached everything created after this is stored
     */
    public record Position(
            String scope,
            @Nullable Instant reached,
            long loaded,
            @Nullable Long total,
            boolean done) {}

    public record Page(List<JsonNode> issues, Position after) {}

    private final JiraSettings settings;
    private final JiraSite site;
    private final JiraScope scope;
    private final JiraSearch search;
    private final JiraIssues issues;
    private final JiraSync sync;
    private final Mailbox<IssueHint> hints;
    private final Intake intake;
    private final Watch watch;
    private final Ledger ledger;
    private final State state;
    private final Problems problems;

    FirstLoad(
            JiraSettings settings,
            JiraSite site,
            JiraScope scope,
            JiraSearch search,
            JiraIssues issues,
            JiraSync sync,
            Mailbox<IssueHint> hints,
            Intake intake,
            Watch watch,
            Ledger ledger,
            State state,
            Problems problems) {
        this.settings = settings;
        this.site = site;
        this.scope = scope;
        this.search = search;
        this.issues = issues;
        this.sync = sync;
        this.hints = hints;
        this.intake = intake;
        this.watch = watch;
        this.ledger = ledger;
        this.state = state;
        this.problems = problems;
    }

    public Optional<Position> position() {
        return state.get(POSITION, Position.class);
    }

    public Iterator<Page> remaining() {
        site.facts();
        String jql = scope.jql();
        String what = Hashes.of(settings.url(), jql);
        Optional<Position> stored =
                position().filter(position -> position.scope().equals(what));
        if (stored.filter(Position::done).isPresent()) {
            problems.clear(TOPIC);
            return Collections.emptyIterator();
        }
        sync.since(site.verify());
        Position start = stored.orElseGet(
                () -> new Position(what, null, 0, search.count(jql).orElse(null), false));
        JiraSearch.Walk walk = search.walk(jql, issues.fields(), PAGE, start.reached());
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
                return new Page(page, new Position(what, walk.reached(), loaded, start.total(), !walk.hasNext()));
            }
        };
    }

    public void store(Page page) {
        IssueBatch batch = IssueBatch.of(page.issues(), issues);
        if (page.after().done()) {
            // A token that died on the way would have made the load look complete.
            site.verify();
        }
        Map<Boolean, List<Ticket>> isNew =
                batch.tickets().stream().collect(Collectors.partitioningBy(ticket -> watch.isNew(ticket.created())));
        ledger.run(() -> {
            isNew.getOrDefault(true, List.of()).forEach(intake::accept);
            intake.acceptHistory(isNew.getOrDefault(false, List.of()));
            batch.unreadable().forEach(hint -> hints.replace(hint.id(), hint));
            state.put(POSITION, page.after());
        });
        problems.clear(TOPIC);
        if (page.after().done()) {
            log.info(
                    "The first load from Jira is done: {}",
                    Plural.of(page.after().loaded(), "issue"));
        }
    }

    public void report(Throwable error) {
        problems.raise(TOPIC, Causes.describe(error) + ".");
    }
}
