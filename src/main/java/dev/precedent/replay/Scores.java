package dev.precedent.replay;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one way of searching did.
 *
 * @param curve what it would do at other thresholds, from nearly silent to always speaking
 */
public record Scores(String name, Map<Measure, Share> shares, List<Point> curve) {
    private static final int STEPS = 40;

    /** With fewer notes than this, the share that is right is noise. */
    private static final int FEWEST_NOTES = 5;

    /** @param unlabelled the share of unlabelled tickets on which it speaks */
    public record Point(double speaks, double right, double unlabelled) {}

    static Scores of(String name, List<Reply> replies, double threshold) {
        Map<Measure, Share> shares = new EnumMap<>(Measure.class);
        Stream.of(Measure.values()).forEach(measure -> shares.put(measure, measure.of(replies, threshold)));
        long labelled =
                replies.stream().filter(reply -> reply.trial().isLabelled()).count();
        List<Point> curve = IntStream.rangeClosed(1, STEPS)
                .mapToLong(step -> labelled * step / STEPS)
                .filter(notes -> notes >= FEWEST_NOTES)
                .distinct()
                .mapToObj(notes -> thresholdFor(replies, notes))
                .map(at -> new Point(
                        Measure.SPEAKS.of(replies, at).value(),
                        Measure.RIGHT.of(replies, at).value(),
                        Measure.SPEAKS_UNLABELLED.of(replies, at).value()))
                .toList();
        return new Scores(name, shares, curve);
    }

    /** The strength at which it speaks on that many labelled tickets. */
    static double thresholdFor(List<Reply> replies, long notes) {
        return replies.stream()
                .filter(reply -> reply.trial().isLabelled() && !reply.found().isEmpty())
                .map(Reply::strength)
                .sorted(Comparator.reverseOrder())
                .limit(notes)
                .reduce(Double.POSITIVE_INFINITY, Math::min);
    }

    public Share get(Measure measure) {
        return requireNonNull(shares.get(measure));
    }

    /** Where it stands at its own threshold. */
    public Point point() {
        return new Point(
                get(Measure.SPEAKS).value(),
                get(Measure.RIGHT).value(),
                get(Measure.SPEAKS_UNLABELLED).value());
    }
}
