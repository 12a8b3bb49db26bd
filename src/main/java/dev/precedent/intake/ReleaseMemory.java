package dev.precedent.intake;

import static java.util.stream.Collectors.joining;

import dev.precedent.advice.NoteRequests;
import dev.precedent.callback.CallbackUpkeep;
import dev.precedent.callback.CallbackView;
import dev.precedent.common.Times;
import dev.precedent.event.Events;
import dev.precedent.ledger.Ledger;
import dev.precedent.memory.Memories;
import dev.precedent.recall.Freshness;
import dev.precedent.release.Release;
import dev.precedent.release.ReleaseJoin;
import dev.precedent.release.ReleaseMatch;
import dev.precedent.release.Releases;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Learns releases and their withdrawal, and matches them. Each method is harmless to repeat. */
@Component
public final class ReleaseMemory {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int REMEMBERED_KEYS = 10;

    private record Withdrawn(
            String version,
            @Nullable String product,
            @Nullable String reason,
            List<CallbackView> told) {}

    private final Releases releases;
    private final ReleaseJoin join;
    private final Rematches rematches;
    private final CallbackUpkeep callbacks;
    private final Memories memories;
    private final NoteRequests notes;
    private final Freshness freshness;
    private final Events events;
    private final Ledger ledger;

    ReleaseMemory(
            Releases releases,
            ReleaseJoin join,
            Rematches rematches,
            CallbackUpkeep callbacks,
            Memories memories,
            NoteRequests notes,
            Freshness freshness,
            Events events,
            Ledger ledger) {
        this.releases = releases;
        this.join = join;
        this.rematches = rematches;
        this.callbacks = callbacks;
        this.memories = memories;
        this.notes = notes;
        this.freshness = freshness;
        this.events = events;
        this.ledger = ledger;
    }

    /** Returns the request to match it, if it has shipped. A withdrawal takes effect here, and waits for nothing. */
    public @Nullable ReleaseMatch learn(Arrival.OfRelease arrival) {
        return ledger.write(() -> releases.remember(arrival.announcement(), arrival.received())
                        .flatMap(change -> passOn(change, arrival.received())))
                .orElse(null);
    }

    private Optional<ReleaseMatch> passOn(Releases.Change change, Instant received) {
        Release release = change.now();
        List<Long> unfixed = change.reached(Release.Stage.WITHDRAWN) ? releases.ticketsOf(release) : List.of();
        if (change.reached(Release.Stage.SHIPPED)) {
            events.announce("release.published", release.title(), release);
        } else if (change.reached(Release.Stage.WITHDRAWN)) {
            withdraw(release, received);
            unfixed.forEach(id -> notes.sourceChanged(id, false));
        }
        // Another line may hold the same fix, and an earlier release what this one reverts.
        Stream.concat(
                        unfixed.stream().flatMap(id -> releases.fixing(id).stream()),
                        release.reverted().stream().flatMap(key -> releases.listing(key).stream()))
                .filter(other -> other.stage() == Release.Stage.SHIPPED)
                .map(Release::id)
                .distinct()
                .forEach(id -> rematches.ask(id, received));
        return release.stage() == Release.Stage.SHIPPED
                ? Optional.of(rematches.ask(release.id(), received))
                : Optional.empty();
    }

    private void withdraw(Release release, Instant received) {
        List<CallbackView> told =
                callbacks.withdraw(release).stream().map(CallbackView::of).toList();
        events.announce(
                "release.withdrawn",
                release.title(),
                new Withdrawn(release.version(), release.product(), release.withdrawal(), told));
        memories.retainRelease(
                release.id(),
                release.title(),
                "%s was withdrawn on %s.".formatted(release.title(), Times.day(received)),
                received);
    }

    /** Waits for the tickets that arrived before the release, since those are the ones it is joined to. */
    public ReleaseJoin.@Nullable Joined match(ReleaseMatch request) {
        freshness.awaitHistory();
        freshness.await(request.asked(), PATIENCE);
        Release release = releases.find(request.releaseId())
                .filter(found -> found.stage() == Release.Stage.SHIPPED)
                .orElse(null);
        if (release == null) {
            return null;
        }
        ReleaseJoin.Joined joined = join.of(release);
        ledger.run(() -> {
            Set<Long> cited = new HashSet<>(releases.ticketsOf(release));
            releases.matched(release, joined.certainKeys());
            cited.addAll(releases.ticketsOf(release));
            cited.forEach(id -> notes.sourceChanged(id, false));
            if (releases.find(release.id()).filter(release::equals).isPresent()) {
                memories.retainRelease(release.id(), release.title(), sentence(joined), release.releasedAt());
            }
        });
        return joined;
    }

    private static String sentence(ReleaseJoin.Joined joined) {
        Release release = joined.release();
        int more = joined.fixes().size() - REMEMBERED_KEYS;
        String fixes = joined.fixes().stream()
                        .limit(REMEMBERED_KEYS)
                        .map(fix -> fix.replaceFirst("\\.$", ""))
                        .collect(joining("; "))
                + (more > 0 ? "; and " + more + " more" : "");
        return "%s was released on %s%s."
                .formatted(
                        release.title(), Times.day(release.releasedAt()), fixes.isEmpty() ? "" : ", fixing " + fixes);
    }
}
