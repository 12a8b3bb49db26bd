package dev.precedent.replay;

import dev.precedent.ticket.Tickets.Heading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a replay found.
 *
 * @param basis sentences on what was measured, and on its limits
 * @param methods Precedent first
 */
public record Report(
        long labelled,
        List<String> basis,
        List<Scores> methods,
        Fit fit,
        List<Examples> examples,
        AnswerReplay.Played answers) {
    public record Examples(String title, long total, List<Example> some) {}

    /**
     * @param answer the desk's own, if it has one
     * @param rank the answer's place; 0 if it is not in the top ten
     */
    public record Example(
            Heading ticket,
            @Nullable Heading first,
            double confidence,
            @Nullable Heading answer,
            int rank) {}
}
