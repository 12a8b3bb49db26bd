package dev.precedent.search;

import dev.precedent.common.Problems;
import dev.precedent.ledger.State;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Ties an index to the ledger, the embedding model and the format that it was built for. */
@Component
public final class IndexStamp {
    private static final String TOPIC = "the index's model";
    private static final String STAMP = "index.stamp";

    /** Raise this when entries or terms change, and every index is rebuilt. */
    private static final int FORMAT = 3;

    private final State state;
    private final Embedder embedder;
    private final Problems problems;

    IndexStamp(State state, Embedder embedder, Problems problems) {
        this.state = state;
        this.embedder = embedder;
        this.problems = problems;
    }

    /** A command that runs beside the hub may have other settings than the hub; if so, this raises a problem. */
    public boolean isOfAnotherModel() {
        if (state.get(STAMP, String.class)
                .filter(stamp -> !stamp.startsWith(layout()))
                .isEmpty()) {
            problems.clear(TOPIC);
            return false;
        }
        problems.raise(
                TOPIC,
                "The index was built with another embedding model, so recall uses keywords only. Set PRECEDENT_EMBEDDING_MODEL or _FOLDER as the hub has it, or run 'serve' to embed the tickets again.");
        return true;
    }

    boolean fits(Optional<String> found) {
        return found.filter(stamp -> stamp.startsWith(layout())).isPresent()
                && found.equals(state.get(STAMP, String.class));
    }

    String renew() {
        String fresh = layout() + UUID.randomUUID();
        state.put(STAMP, fresh);
        return fresh;
    }

    private String layout() {
        return FORMAT + " " + embedder.model() + " ";
    }
}
