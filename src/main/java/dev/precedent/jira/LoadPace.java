package dev.precedent.jira;

import dev.precedent.status.HelpdeskState;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Estimates when a first load will be searchable, from its pace since this process took it up. */
final class LoadPace {
    private static final Logger log = LoggerFactory.getLogger(LoadPace.class);
    private static final Duration LOG_EVERY = Duration.ofSeconds(30);

    private final Instant start;
    private final long readAtStart;
    private final long searchableAtStart;
    private Instant logged;

    LoadPace(Instant start, long read, long searchable) {
        this.start = start;
        this.readAtStart = read;
        this.searchableAtStart = searchable;
        this.logged = start;
    }

    HelpdeskState.Load at(Instant now, long read, long searchable, long estimate) {
        long total = Math.max(estimate, read);
        // Embedding is usually the slower stage, but its pace is not known until it has begun.
        boolean embedding = searchable > searchableAtStart;
        long done = embedding ? searchable - searchableAtStart : read - readAtStart;
        Instant eta = done <= 0
                ? null
                : now.plus(Duration.between(start, now)
                        .multipliedBy(total - (embedding ? searchable : read))
                        .dividedBy(done));
        return new HelpdeskState.Load(
                read, searchable, total, eta == null ? null : eta.truncatedTo(ChronoUnit.SECONDS));
    }

    void logNowAndThen(Instant now, HelpdeskState.Load load) {
        if (now.isAfter(logged.plus(LOG_EVERY)) && load.eta() != null) {
            logged = now;
            log.info(
                    "First load from Jira: {} of about {} read, {} searchable; ETA {} min",
                    load.read(),
                    load.total(),
                    load.searchable(),
                    Duration.between(now, load.eta()).toMinutes() + 1);
        }
    }
}
