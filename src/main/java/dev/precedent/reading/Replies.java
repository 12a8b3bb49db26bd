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
    private static final double REFUTED = 0.75;
    private static final double PLAINLY = 0.75;
    private static final double BEYOND_DOUBT = 0.88;

    /** A reply that is this likely to have failed is not called a failure, but is no answer either. */
    private static final double DOUBTED = 0.5;

    /** In a language that the readers do not know, no reply seems to hold a remedy, so its shape must do. */
    private static final double NO_ANSWER_BY_SHAPE = 0.97;

    private static final int FEW_WORDS = 25;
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
            if (!saysNothing(replies.get(at))) {
                Features option = features.of(at);
                contenders.add(replies.get(at));
                options.add(option);
                if (judges.refuted().chance(option) >= REFUTED) {
                    refuted.add(replies.get(at));
                }
            }
        }
        Optional<Post> thanked = contenders.stream()
                .filter(post -> post.signs().remedy() >= 0.5 && isThanked(post, replies))
                .reduce((earlier, later) -> later);
        if (thanked.isPresent()) {
            refuted.remove(thanked.get());
            return new Replies(thanked, true, List.copyOf(refuted));
        }
        options.add(features.ofNone());
        double[] chances = judges.answer().chances(options);
        Optional<Integer> best = IntStream.range(0, contenders.size())
                .boxed()
                .max(Comparator.comparingDouble(at -> chances[at]))
                .filter(at -> chances[contenders.size()] < noAnswer(contenders.get(at))
                        && judges.refuted().chance(options.get(at)) < DOUBTED
                        && lastWordOn(contenders.get(at), replies).unsolved() < PLAINLY);
        return new Replies(
                best.map(contenders::get),
                best.filter(at -> chances[at] * judges.confirmed().chance(options.get(at)) >= CONFIRMED
                                || lastWordOn(contenders.get(at), replies).worked() >= BEYOND_DOUBT)
                        .isPresent(),
                List.copyOf(refuted));
    }

    /** A terse verdict in the customer's next and last post, or else in the reply itself, is taken at its word. */
    private static Signs lastWordOn(Post reply, List<Post> replies) {
        List<Post> later = replies.subList(replies.indexOf(reply) + 1, replies.size());
        List<Post> theirs = later.stream().filter(Post::fromCustomer).toList();
        Post last = theirs.isEmpty() ? reply : theirs.get(0);
        boolean isAboutIt = theirs.isEmpty()
                ? reply.signs().remedy() >= BEYOND_DOUBT || reply.signs().unsolved() >= PLAINLY
                : theirs.size() == 1 && last.equals(later.get(0)) && isBareVerdict(last);
        return isAboutIt && last.isTerse() ? last.signs() : new Signs(0, 0, 0, 0);
    }

    /** The customer's next post says only that it worked, and no later one casts doubt on that. */
    private static boolean isThanked(Post reply, List<Post> replies) {
        List<Post> later = replies.subList(replies.indexOf(reply) + 1, replies.size());
        return !reply.fromCustomer()
                && !later.isEmpty()
                && isBareVerdict(later.get(0))
                && later.get(0).signs().worked() >= PLAINLY
                && later.stream()
                        .filter(Post::fromCustomer)
                        .allMatch(post -> post.signs().unsolved() < 0.3);
    }

    private static boolean isBareVerdict(Post post) {
        return post.fromCustomer() && post.isTerse() && post.signs().remedy() < 0.4;
    }

    private static double noAnswer(Post best) {
        return best.endsAsking() || Signs.knowsLanguageOf(best.prose()) ? NO_ANSWER : NO_ANSWER_BY_SHAPE;
    }

    /** Thanks, a bare verdict, a question or a courtesy is no answer, whatever follows it. */
    private static boolean saysNothing(Post post) {
        double remedy = post.signs().remedy();
        if (post.text().length() >= SHORT) {
            return false;
        }
        return post.fromCustomer() || post.endsAsking()
                ? remedy < NO_REMEDY
                        || (post.text().length() < FEW_WORDS && post.signs().worked() >= PLAINLY)
                : remedy < NO_REMEDY / 2
                        && Signs.knowsLanguageOf(post.prose())
                        && !post.text().contains("://");
    }
}
