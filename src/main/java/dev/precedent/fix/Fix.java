package dev.precedent.fix;

import dev.precedent.ticket.Citation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One answer or action, counted over the tickets on which it was tried. Each ticket counts once.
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

    /** From 0 to 1: how far its failures leave it worth trying. */
    public double reliability() {
        return (worked + partial + 1.0) / (worked + partial + 2 * failed + 1);
    }
}
