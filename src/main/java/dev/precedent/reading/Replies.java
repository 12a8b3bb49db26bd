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
 * @param success the chance that somebody said so
 * @param refuted those whose remedy was said not to help
 */
public record Replies(Optional<Post> answer, double success, List<Post> refuted) {
    /** The fitted models that judge a reply by its {@link ReplyFeatures}. */
    public record Judges(LinearModel answer, LinearModel confirmed, LinearModel refuted) {}

    private static final Judges SHIPPED =
            new Judges(LinearModel.shipped("answer"), LinearModel.shipped("confirmed"), LinearModel.shipped("refuted"));

    private static final double CONFIRMED = 0.3;
    private static final double WORKED = 0.5;
    private static final double REFUTED = 0.8;

    /** A reply that is this likely to have failed is not called a failure, but is no answer either. */
    private static final double DOUBTED = 0.65;

    private static final double NO_ANSWER = 0.7;

    /** For a reply that holds a remedy, or is in a language that the readers do not know, so that its shape must do. */
    private static final double SURELY_NO_ANSWER = 0.95;

    public static Replies of(List<Post> replies) {
        return of(replies, SHIPPED);
    }

    public static Replies of(List<Post> replies, Judges judges) {
        ReplyFeatures features = new ReplyFeatures(replies);
        List<Exchange> contenders = new ArrayList<>();
        List<Features> options = new ArrayList<>();
        List<Post> refuted = new ArrayList<>();
        for (int at = 0; at < replies.size(); at++) {
            Exchange exchange = new Exchange(replies.get(at), replies.subList(at + 1, replies.size()));
            if (!exchange.offersNothing()) {
                Features option = features.of(at);
                double failure = exchange.isThanked() ? 0 : judges.refuted().chance(option);
                if (failure >= REFUTED || (failure >= 0.3 && exchange.isRefuted())) {
                    refuted.add(exchange.reply());
                } else if (failure < DOUBTED && !exchange.plainlyFailed()) {
                    contenders.add(exchange);
                    options.add(option);
                }
            }
        }
        Optional<Exchange> thanked =
                contenders.stream().filter(Exchange::isThanked).reduce((earlier, later) -> later);
        if (thanked.isPresent() || contenders.isEmpty()) {
            return new Replies(thanked.map(Exchange::reply), thanked.isPresent() ? 1 : 0, refuted);
        }
        options.add(features.ofNone());
        double[] chances = judges.answer().chances(options);
        int at = IntStream.range(0, contenders.size())
                .boxed()
                .max(Comparator.comparingDouble(each -> chances[each]))
                .orElseThrow();
        Exchange best = contenders.get(at);
        if (chances[contenders.size()] >= noAnswer(best.reply())) {
            return new Replies(Optional.empty(), 0, refuted);
        }
        double success =
                best.plainlyWorked() ? 1 : chances[at] * judges.confirmed().chance(options.get(at));
        return new Replies(Optional.of(best.reply()), success, refuted);
    }

    /** Whether the thread seems to bear the answer out. */
    public boolean isConfirmed() {
        return success >= CONFIRMED;
    }

    /** Whether that is sure enough for a note to say "Worked". */
    public boolean hasWorked() {
        return success >= WORKED;
    }

    private static double noAnswer(Post best) {
        boolean byShape = !best.endsAsking() && !Signs.knowsLanguageOf(best.prose());
        return byShape || best.signs().remedy() >= (best.isTerse() ? 0.9 : 0.3) ? SURELY_NO_ANSWER : NO_ANSWER;
    }
}
