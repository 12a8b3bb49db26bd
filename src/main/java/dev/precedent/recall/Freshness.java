package dev.precedent.recall;

import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.search.IndexBacklog;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Holds work back until memory has caught up with what arrived before it. */
@Component
public final class Freshness {
    private static final Duration SOON = Duration.ofMillis(100);
    private static final Duration LATER = Duration.ofSeconds(3);

    private final List<Mailbox<? extends Learnable>> inboxes;
    private final Loading source;
    private final IndexBacklog backlog;
    private final Clock clock;

    Freshness(List<Mailbox<? extends Learnable>> inboxes, Loading source, IndexBacklog backlog, Clock clock) {
        this.inboxes = inboxes;
        this.source = source;
        this.backlog = backlog;
        this.clock = clock;
    }

    /**
     * Waits for memory only as long as {@code patience} allows, since a large load keeps it behind for many minutes.
     *
     * @return whether memory has caught up
     * @throws NotYet to be asked again shortly
     */
    public boolean await(Instant arrived, Duration patience) {
        boolean caughtUp = isCaughtUp(arrived);
        if (!caughtUp && clock.instant().isBefore(arrived.plus(patience))) {
            throw new NotYet("memory is catching up", SOON);
        }
        return caughtUp;
    }

    /** Waits as long as it takes. */
    public void await(Instant arrived) {
        if (!isCaughtUp(arrived)) {
            throw new NotYet("memory is catching up", LATER);
        }
    }

    /** Waits until all history has been read, though not for it to be indexed. */
    public void awaitHistory() {
        if (source.isLoading()) {
            throw new NotYet("history is still being read", LATER);
        }
    }

    public boolean isCaughtUp() {
        return isCaughtUp(clock.instant());
    }

    private boolean isCaughtUp(Instant time) {
        // In this order, which is the one that a ticket passes through.
        return !source.isLoading() && inboxes.stream().noneMatch(inbox -> inbox.isBehind(time)) && backlog.isEmpty();
    }
}
