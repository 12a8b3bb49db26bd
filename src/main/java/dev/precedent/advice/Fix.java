package dev.precedent.advice;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One action, counted over the similar tickets on which it was tried. Each ticket counts once. */
public record Fix(
        String action,
        int worked,
        int failed,
        int partial,
        @Nullable String verification,
        List<Evidence.Source> sources) {

    int tried() {
        return worked + failed + partial;
    }

    boolean isToAvoid() {
        return failed > worked + partial;
    }

    /** The share of successes, pulled towards a half while there are few. Anything unconfirmed comes last. */
    double promise() {
        return tried() == 0 ? 0 : (worked + partial / 2.0 + 1) / (tried() + 2);
    }
}
