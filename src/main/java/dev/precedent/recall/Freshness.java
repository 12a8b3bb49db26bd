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
    private static final Duration RECHECK = Duration.ofMillis(100);

    private final List<Mailbox<? extends Learnable>> sources;
    private final IndexBacklog backlog;
    private final Clock clock;

    Freshness(List<Mailbox<? extends Learnable>> sources, IndexBacklog backlog, Clock clock) {
        this.sources = sources;
        this.backlog = backlog;
        this.clock = clock;
    }

    /** Whether everything that arrived by that time is stored and indexed. */
    public boolean isCaughtUp(Instant time) {
        // In this order: a message leaves the inbox only after its ticket has joined the backlog.
        return isStored(time) && backlog.isEmpty();
    }

    /**
     * Waits for earlier arrivals to be stored, and for the index only as long as {@code patience} allows, since a
     * first load keeps it behind for many minutes.
     *
     * @throws NotYet to be asked again shortly
     */
    public void await(Instant arrived, Duration patience) {
        boolean patient = clock.instant().isBefore(arrived.plus(patience));
        if (patient && !isCaughtUp(arrived)) {
            throw new NotYet("memory is catching up", RECHECK);
        }
    }

    private boolean isStored(Instant time) {
        return sources.stream().noneMatch(mailbox -> mailbox.isBehind(time));
    }
}
