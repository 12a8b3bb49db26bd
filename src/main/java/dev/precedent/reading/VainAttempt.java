package dev.precedent.reading;

import dev.precedent.text.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a writer says they tried, and that did not help.
 *
 * @param remedy their sentence, without the result if that is a clause of its own
 */
public record VainAttempt(String remedy, @Nullable String result) {
    private static final double SURE = 0.8;
    private static final double PLAIN = 0.9;
    private static final int LONGEST = 300;

    /** A longer result is as likely to be the problem itself: "We moved office, but the invoice does not show it." */
    private static final int BARE = 25;

    public static List<VainAttempt> in(Post post) {
        List<VainAttempt> attempts = new ArrayList<>();
        for (Sentence sentence : post.sentences()) {
            if (sentence.text().endsWith(":")) {
                if (sentence.failed() >= SURE) {
                    listedUnder(sentence.text(), post).forEach(item -> attempts.add(new VainAttempt(item, null)));
                }
            } else if (sentence.failed() >= SURE
                    && sentence.worked() < 0.3
                    && sentence.text().length() <= LONGEST) {
                of(sentence).ifPresent(attempts::add);
            }
        }
        return attempts.stream().distinct().toList();
    }

    /** Apart from its result, one remedy reads alike on every ticket. */
    private static Optional<VainAttempt> of(Sentence sentence) {
        String[] halves = sentence.text().split("; |,? but ", 2);
        boolean isVain = sentence.vain() >= SURE;
        if (halves.length == 2 && halves[0].contains(" ")) {
            Sentence result = Sentence.of(halves[1]);
            if (isVain
                    ? result.unsolved() >= SURE
                    : result.failed() >= PLAIN && sentence.vain() >= 0.3 && halves[1].length() < BARE) {
                return Optional.of(new VainAttempt(halves[0], halves[1]));
            }
        }
        return isVain ? Optional.of(new VainAttempt(sentence.text(), null)) : Optional.empty();
    }

    /** The items below a line such as "Things we tried without success:". */
    private static List<String> listedUnder(String heading, Post post) {
        return post.prose()
                .lines()
                .dropWhile(line -> !line.endsWith(heading))
                .skip(1)
                .takeWhile(line -> !Prose.withoutBullet(line).equals(line) && line.length() <= LONGEST)
                .map(Prose::withoutBullet)
                .toList();
    }
}
