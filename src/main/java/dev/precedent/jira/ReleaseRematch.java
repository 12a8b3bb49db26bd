package dev.precedent.jira;

import dev.precedent.intake.Arrival;
import dev.precedent.intake.Intake;
import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import dev.precedent.release.Releases;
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
    private final Releases releases;
    private final Intake intake;
    private final Ledger ledger;
    private final State state;

    ReleaseRematch(
            JiraSettings settings,
            JiraSync sync,
            FirstLoad firstLoad,
            Releases releases,
            Intake intake,
            Ledger ledger,
            State state) {
        this.settings = settings;
        this.sync = sync;
        this.firstLoad = firstLoad;
        this.releases = releases;
        this.intake = intake;
        this.ledger = ledger;
        this.state = state;
    }

    public void schedule(Arrival.OfRelease arrival) {
        if (settings.isSet() && !arrival.again()) {
            String id = arrival.release().id();
            List<Due> wanted = List.of(
                    new Due(id, arrival.received()),
                    new Due(id, arrival.received().plus(settings.searchLag())));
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
        // A release that is still waiting to be stored has its turn after a later sync.
        Predicate<Due> isDue = due ->
                due.after().isBefore(synced) && releases.find(due.releaseId()).isPresent();
        if (firstLoad.isDone() && scheduled().stream().anyMatch(isDue)) {
            ledger.run(() -> {
                List<Due> all = scheduled();
                all.stream()
                        .filter(isDue)
                        .map(Due::releaseId)
                        .distinct()
                        .flatMap(id -> releases.find(id).stream())
                        .forEach(intake::matchAgain);
                state.put(NAME, new Schedule(all.stream().filter(isDue.negate()).toList()));
            });
        }
    }

    private List<Due> scheduled() {
        return state.get(NAME, Schedule.class).map(Schedule::due).orElse(List.of());
    }
}
