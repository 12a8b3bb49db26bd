package dev.precedent.status;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the status shows of the connection to a helpdesk. */
public interface HelpdeskState {
    /**
     * @param total an estimate
     * @param eta when everything should be searchable, at the pace so far
     */
    record Load(
            long read,
            long searchable,
            long total,
            @Nullable Instant eta) {}

    /** Present while history is being loaded. */
    Optional<Load> firstLoad();

    boolean isPaused();

    /** The time up to which its changes have been read. */
    Optional<Instant> synced();

    /** What holds writes back: the pause, an alarm or the cap. */
    List<String> holds();
}
