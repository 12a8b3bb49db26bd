package dev.precedent.reading;

import dev.precedent.fitted.Features;
import dev.precedent.fitted.LinearModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What became of a thread's replies. docs/measurements.md says how often each claim is right.
 *
 * @param answer the reply that solved it, if any did
 * @param confirmed whether somebody said so
 * @param refuted those whose remedy was said not to help
 */
public record Replies(Optional<Post> answer, boolean confirmed, List<Post> refuted) {
    /** The fitted models that judge a reply by its {@link ReplyFeatures}. */
    public record Judges(LinearModel answer, LinearModel confirmed, LinearModel refuted) {}

    private static final Judges SHIPPED =
            new Judges(LinearModel.shipped("answer"), LinearModel.shipped("confirmed"), LinearModel.shipped("refuted"));

    private static final double NO_ANSWER = 0.7;
    private static final double CONFIRMED = 0.37;
    private static final double REFUTED = 0.8;

    /** A customer's post that is shorter than this, and no likelier than that to hold a remedy, is only their thanks. */
    private static final int SHORT = 200;

    private static final double NO_REMEDY = 0.25;

    public static Replies of(List<Post> replies) {
        return of(replies, SHIPPED);
    }

    public static Replies of(List<Post> replies, Judges judges) {
        if (replies.isEmpty()) {
            return new Replies(Optional.empty(), false, List.of());
        }
        ReplyFeatures features = new ReplyFeatures(replies);
        List<Post> contenders = new ArrayList<>();
        List<Features> options = new ArrayList<>();
        List<Post> refuted = new ArrayList<>();
        for (int at = 0; at < replies.size(); at++) {
            if (!isOnlyThanks(replies.get(at))) {
                Features option = features.of(at);
                contenders.add(replies.get(at));
                options.add(option);
                if (judges.refuted().chance(option) >= REFUTED) {
                    refuted.add(replies.get(at));
                }
            }
        }
        options.add(features.ofNone());
        double[] chances = judges.answer().chances(options);
        Optional<Integer> best = IntStream.range(0, contenders.size())
                .boxed()
                .max(Comparator.comparingDouble(at -> chances[at]))
                .filter(at -> chances[contenders.size()] < NO_ANSWER && !refuted.contains(contenders.get(at)));
        return new Replies(
                best.map(contenders::get),
                best.filter(at -> chances[at] * judges.confirmed().chance(options.get(at)) >= CONFIRMED)
                        .isPresent(),
                List.copyOf(refuted));
    }

    private static boolean isOnlyThanks(Post post) {
        return post.fromCustomer()
                && post.text().length() < SHORT
                && post.signs().remedy() < NO_REMEDY;
    }
}
