package dev.precedent.fix;

import dev.precedent.ticket.Citation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One action, counted over the tickets on which it was tried. Each ticket counts once.
 *
 * @param wordings every way in which it was put, the first being {@link #action}
 * @param remarks what people have annotated on it
 * @param memories the ids of the experiences that it counts
 */
public record Fix(
        List<String> wordings,
        int worked,
        int failed,
        int partial,
        @Nullable String verification,
        List<String> remarks,
        List<Citation> sources,
        List<String> memories) {

    public String action() {
        return wordings.get(0);
    }

    public int tried() {
        return worked + failed + partial;
    }

    /** Those of its sources that bear out its verdict, which come first. */
    public List<Citation> witnesses() {
        return sources.subList(
                0,
                Math.min(
                        sources.size(),
                        isToAvoid() ? failed : worked > 0 ? worked : partial > 0 ? partial : sources.size()));
    }

    public boolean isToAvoid() {
        return failed > worked + partial;
    }

    /** The share of successes, pulled towards a half while there are few. Anything unconfirmed comes last. */
    double promise() {
        return tried() == 0 ? 0 : (worked + partial / 2.0 + 1) / (tried() + 2);
    }
}
