package dev.precedent.recall;

import dev.precedent.ledger.State;
import dev.precedent.search.Embedder;
import org.springframework.stereotype.Component;

/** The weights that were fitted to this desk, if any. They hold only for the embedding model they were fitted with. */
@Component
public final class Tuning {
    private static final String FITTED = "recall.weights";

    record Fitted(String model, Weights weights) {}

    private final State state;
    private final Embedder embedder;

    Tuning(State state, Embedder embedder) {
        this.state = state;
        this.embedder = embedder;
    }

    public Weights weights() {
        return state.get(FITTED, Fitted.class)
                .filter(fitted -> fitted.model().equals(embedder.model()) && !embedder.isMissing())
                .map(Fitted::weights)
                .orElse(Weights.SHIPPED);
    }

    public void adopt(Weights weights) {
        state.put(FITTED, new Fitted(embedder.model(), weights));
    }

    /** Whether there was a fit. */
    public boolean reset() {
        boolean fitted = state.get(FITTED, Fitted.class).isPresent();
        state.remove(FITTED);
        return fitted;
    }
}
