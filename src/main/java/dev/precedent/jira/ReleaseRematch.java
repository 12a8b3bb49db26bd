package dev.precedent.jira;

import dev.precedent.intake.Rematches;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.release.ReleaseMatch;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * CI often closes issues and posts the release in one go, before the hub has seen those changes. So a release is
 * matched at once, again after the next sync, and a last time once Jira's search must have caught up.
 */
@Component
public final class ReleaseRematch {
    private static final String NAME = "jira.rematch";

    private record Due(String releaseId, Instant after) {}

    private record Schedule(List<Due> due) {}

    private final JiraSettings settings;
    private final JiraSync sync;
    private final FirstLoad firstLoad;
    private final Ledger ledger;
    private final State state;
    private final Rematches rematches;
    private final Clock clock;

    ReleaseRematch(
            JiraSettings settings,
            JiraSync sync,
            FirstLoad firstLoad,
            Ledger ledger,
            State state,
            Rematches rematches,
            Clock clock) {
        this.settings = settings;
        this.sync = sync;
        this.firstLoad = firstLoad;
        this.ledger = ledger;
        this.state = state;
        this.rematches = rematches;
        this.clock = clock;
    }

    public void schedule(ReleaseMatch first) {
        if (settings.isSet()) {
            List<Due> wanted = List.of(
                    new Due(first.releaseId(), first.asked()),
                    new Due(first.releaseId(), first.asked().plus(settings.searchLag())));
            if (!scheduled().containsAll(wanted)) {
                ledger.run(() -> state.put(
                        NAME,
                        new Schedule(Stream.concat(scheduled().stream(), wanted.stream())
                                .distinct()
                                .toList())));
            }
        }
    }

    public void afterSync() {
        Instant synced = sync.syncedUpTo();
        Predicate<Due> isDue = due -> due.after().isBefore(synced);
        if (firstLoad.isDone() && scheduled().stream().anyMatch(isDue)) {
            ledger.run(() -> {
                List<Due> all = scheduled();
                all.stream()
                        .filter(isDue)
                        .map(Due::releaseId)
                        .distinct()
                        .forEach(id -> rematches.ask(id, clock.instant()));
                state.put(NAME, new Schedule(all.stream().filter(isDue.negate()).toList()));
            });
        }
    }

    private List<Due> scheduled() {
        return state.get(NAME, Schedule.class).map(Schedule::due).orElse(List.of());
    }
}
