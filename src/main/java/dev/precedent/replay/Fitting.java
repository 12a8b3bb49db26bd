package dev.precedent.replay;

import dev.precedent.common.Plural;
import dev.precedent.recall.Match;
import dev.precedent.recall.Shortlist;
import dev.precedent.recall.Weights;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.PowellOptimizer;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.jspecify.annotations.Nullable;

/** Fits the weights and the threshold on a desk's earlier tickets, and judges them on its later ones. */
final class Fitting {
    static final int FEWEST_LABELS = 100;
    private static final double EARLIER_SHARE = 0.6;

    /** A gain must exceed this many standard errors, which chance does one time in twenty. */
    private static final double BEYOND_CHANCE = 1.645;

    /** Some unlabelled tickets are duplicates that nobody linked, so a note on one is only half as bad as a wrong one. */
    private static final double UNLABELLED_NOTE = -0.5;

    /** Labels say little about unlabelled tickets, so they may move the threshold only this far. */
    private static final double WIDEST_SHIFT = 2;

    private static final int SHIFT_STEPS = 20;

    /** The mean difference between two sets of weights, ticket by ticket. */
    private record Gain(double mean, double variance) {
        Gain plus(Gain other) {
            return new Gain(mean + other.mean, variance + other.variance);
        }

        boolean isClear() {
            return mean > BEYOND_CHANCE * Math.sqrt(variance);
        }
    }

    private final List<Trial> earlier;
    private final List<Trial> later;
    private final Weights present;

    private Fitting(List<Trial> earlier, List<Trial> later, Weights present) {
        this.earlier = earlier;
        this.later = later;
        this.present = present;
    }

    /** @param trials in time order */
    static Fit of(List<Trial> trials, Weights present) {
        List<Trial> labelled = trials.stream().filter(Trial::isLabelled).toList();
        if (labelled.size() < FEWEST_LABELS) {
            return new Fit(
                    "There are too few labels to fit the ranker: %s, and it takes %d. Link duplicates or record outcomes, and try again."
                            .formatted(Plural.of(labelled.size(), "labelled ticket"), FEWEST_LABELS),
                    null,
                    List.of());
        }
        int split = trials.indexOf(labelled.get((int) (labelled.size() * EARLIER_SHARE)));
        return new Fitting(trials.subList(0, split), trials.subList(split, trials.size()), present).fit();
    }

    private Fit fit() {
        Weights ranker = withBestThreshold(ranker());
        Weights threshold = withBestThreshold(present);
        if (wins(ranker)) {
            return fit("Weights fitted on the earlier tickets do better on the later ones.", ranker, ranker);
        }
        return wins(threshold)
                ? fit(
                        "A threshold fitted on the earlier tickets does better on the later ones; fitted weights do not.",
                        threshold,
                        threshold)
                : fit(
                        "Weights fitted on the earlier tickets do no better than the present ones on the later tickets, beyond what chance would explain.",
                        null,
                        ranker);
    }

    private Fit fit(String verdict, @Nullable Weights winner, Weights shown) {
        return new Fit(
                verdict,
                winner,
                List.of(
                        scores("Present, earlier", earlier, present),
                        scores("Fitted, earlier", earlier, shown),
                        scores("Present, later", later, present),
                        scores("Fitted, later", later, shown)));
    }

    /** Makes the answers likely among their candidates. Each weight is a multiple of the shipped one, and drawn to it. */
    private Weights ranker() {
        List<Trial> answerable = earlier.stream()
                .filter(trial -> trial.shortlist().candidates().stream()
                        .anyMatch(candidate -> trial.answers().containsKey(candidate.ticketId())))
                .toList();
        ObjectiveFunction loss = new ObjectiveFunction(logs -> {
            Weights weights = scaled(logs);
            return Arrays.stream(logs).map(log -> log * log / 2).sum()
                    + answerable.stream()
                            .mapToDouble(trial -> surprise(trial, weights))
                            .sum();
        });
        return scaled(new PowellOptimizer(1e-5, 1e-6)
                .optimize(loss, GoalType.MINIMIZE, new InitialGuess(new double[4]), MaxEval.unlimited())
                .getPoint());
    }

    private static Weights scaled(double[] logs) {
        double[] times = Arrays.stream(logs)
                .map(log -> Math.exp(Math.max(-5, Math.min(2, log))))
                .toArray();
        Weights shipped = Weights.SHIPPED;
        return new Weights(
                shipped.meaning() * times[0],
                shipped.keywords() * times[1],
                shipped.titles() * times[2],
                shipped.nearness() * times[3],
                shipped.bias());
    }

    private static double surprise(Trial trial, Weights weights) {
        double all = 0;
        double answers = 0;
        for (Shortlist.Candidate candidate : trial.shortlist().candidates()) {
            double odds = Math.exp(weights.odds(candidate.signals()));
            all += odds;
            answers += trial.answers().containsKey(candidate.ticketId()) ? odds : 0;
        }
        return Math.log(all / answers);
    }

    /** Starts from the threshold at which they speak as often as the shipped weights do. */
    private Weights withBestThreshold(Weights weights) {
        List<Reply> replies = replies(earlier, weights);
        long notes = Measure.SPEAKS
                .of(replies(earlier, Weights.SHIPPED), Match.SPEAKING_ODDS)
                .count();
        double start = Scores.thresholdFor(replies, Math.max(1, notes));
        double best = IntStream.rangeClosed(-SHIFT_STEPS, SHIFT_STEPS)
                .boxed()
                .sorted(Comparator.comparingInt(Math::abs))
                .map(step -> start + WIDEST_SHIFT * step / SHIFT_STEPS)
                .max(Comparator.comparingDouble(
                        threshold -> meanWorth(replies, true, threshold) + meanWorth(replies, false, threshold)))
                .orElseThrow();
        return Double.isFinite(best) ? weights.withBias(weights.bias() + Match.SPEAKING_ODDS - best) : weights;
    }

    /** Clearly better at ranking or at choosing when to speak, and no worse at the other. */
    private boolean wins(Weights fitted) {
        ToDoubleFunction<Reply> worth = reply -> worth(reply, Match.SPEAKING_ODDS);
        Gain ranking = gain(fitted, true, reply -> reply.rank() == 0 ? 0 : 1.0 / reply.rank());
        Gain speaking = gain(fitted, true, worth).plus(gain(fitted, false, worth));
        return (ranking.isClear() && speaking.mean() >= 0) || (speaking.isClear() && ranking.mean() >= 0);
    }

    private Gain gain(Weights fitted, boolean labelled, ToDoubleFunction<Reply> measure) {
        SummaryStatistics gains = new SummaryStatistics();
        later.stream()
                .filter(trial -> trial.isLabelled() == labelled)
                .forEach(trial -> gains.addValue(measure.applyAsDouble(Reply.ofPrecedent(trial, fitted))
                        - measure.applyAsDouble(Reply.ofPrecedent(trial, present))));
        return gains.getN() == 0 ? new Gain(0, 0) : new Gain(gains.getMean(), gains.getVariance() / gains.getN());
    }

    private static double meanWorth(List<Reply> replies, boolean labelled, double threshold) {
        return replies.stream()
                .filter(reply -> reply.trial().isLabelled() == labelled)
                .mapToDouble(reply -> worth(reply, threshold))
                .average()
                .orElse(0);
    }

    private static double worth(Reply reply, double threshold) {
        if (reply.strength() < threshold) {
            return 0;
        }
        return !reply.trial().isLabelled() ? UNLABELLED_NOTE : reply.isRight() ? 1 : -1;
    }

    private static Scores scores(String name, List<Trial> trials, Weights weights) {
        return Scores.of(name, replies(trials, weights), Match.SPEAKING_ODDS);
    }

    private static List<Reply> replies(List<Trial> trials, Weights weights) {
        return trials.stream().map(trial -> Reply.ofPrecedent(trial, weights)).toList();
    }
}
