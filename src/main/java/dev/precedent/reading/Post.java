package dev.precedent.reading;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Mail;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A comment as the readers see it.
 *
 * @param text what its writer wrote, code and quotations included
 * @param prose the same without them
 */
public record Post(Comment comment, String text, String prose, List<Sentence> sentences, Signs signs) {
    static final String QUESTION_MARKS = "?？؟";

    private static final int SENTENCES = 40;
    private static final int TERSE = 140;

    public static Post of(Comment comment) {
        String prose = Prose.of(comment.body());
        String text = Mail.ownWords(comment.body())
                .lines()
                .filter(line -> !Prose.isCommand(line.strip()))
                .collect(joining("\n"));
        List<Sentence> sentences = Prose.sentences(comment.body()).stream()
                .limit(SENTENCES)
                .map(Sentence::of)
                .toList();
        return new Post(comment, text, prose, sentences, Signs.of(Signs.remedyIn(prose), sentences));
    }

    public Post with(Signs other) {
        return new Post(comment, text, prose, sentences, other);
    }

    public boolean fromCustomer() {
        return comment.fromCustomer();
    }

    /** The chance of the sentence that gives this verdict most plainly. */
    public double plainest(ToDoubleFunction<Sentence> verdict) {
        return sentences.stream().mapToDouble(verdict).max().orElse(0);
    }

    /** The clause that gives the verdict; the rest of a customer's sentence is their own business. */
    public @Nullable String clause(ToDoubleFunction<Sentence> verdict) {
        Comparator<Sentence> plainer = Comparator.comparingDouble(verdict);
        return sentences.stream()
                .max(plainer)
                .flatMap(sentence -> Stream.of(sentence.text().split(", (?:and |but )?| (?=\\w{2,4} (?:our|my) )", -1))
                        .map(Sentence::of)
                        .max(plainer))
                .filter(clause -> verdict.applyAsDouble(clause) > 0.3)
                .map(words -> Excerpt.of(words.text(), 200))
                .orElse(null);
    }

    boolean isTerse() {
        return text.length() < TERSE;
    }

    boolean endsAsking() {
        return !prose.isEmpty() && QUESTION_MARKS.indexOf(prose.charAt(prose.length() - 1)) >= 0;
    }

    boolean sharesWriterWith(Post other) {
        return fromCustomer() == other.fromCustomer()
                && (fromCustomer() || Objects.equals(comment.author(), other.comment.author()));
    }
}
