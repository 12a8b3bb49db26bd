package dev.precedent.mode;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.ledger.State;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Knows since when the hub has been on duty. Whatever was created before then is history, and gets no note. */
@Component
public final class Watch {
    private static final String NAME = "watch";

    private record Since(
            Instant firstStarted, Mode mode, @Nullable Instant wentLive) {}

    private final State state;
    private final Clock clock;

    public Watch(State state, Clock clock) {
        this.state = state;
        this.clock = clock;
    }

    /** Records that the hub is starting to serve. */
    public void begin(Mode mode) {
        Instant now = clock.instant();
        Since last = state.get(NAME, Since.class).orElse(new Since(now, Mode.SHADOW, null));
        boolean goingLive = mode == Mode.LIVE && last.mode() != Mode.LIVE;
        state.put(NAME, new Since(last.firstStarted(), mode, goingLive ? now : last.wentLive()));
    }

    /** For a demo, which plays old tickets as new under their own dates. */
    public void backdate(Instant since) {
        state.put(NAME, new Since(since, Mode.LIVE, since));
    }

    public boolean isNew(Instant created) {
        return state.get(NAME, Since.class)
                .map(since -> !created.isBefore(requireNonNullElse(since.wentLive(), since.firstStarted())))
                .orElse(false);
    }
}
