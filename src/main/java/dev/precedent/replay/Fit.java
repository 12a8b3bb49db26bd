package dev.precedent.replay;

import dev.precedent.recall.Weights;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of fitting the ranker to a desk.
 *
 * @param winner weights that beat the present ones on the later tickets, if any do
 * @param comparison the present and the fitted weights, on the earlier and on the later tickets
 */
public record Fit(String verdict, @Nullable Weights winner, List<Scores> comparison) {}
