package dev.precedent.reading;

import dev.precedent.common.Excerpt;
import dev.precedent.fitted.Features;
import dev.precedent.fitted.LinearModel;
import dev.precedent.fitted.Terms;
import java.util.List;

/**
 * A sentence, with the chance that it gives each verdict. Each of the last three implies the one before it.
 *
 * @param worked it says that the problem is solved
 * @param unsolved it says that the problem is still there
 * @param failed it says that a remedy did not help
 * @param vain it also names that remedy
 */
public record Sentence(String text, double worked, double unsolved, double failed, double vain) {
    public record Readers(LinearModel worked, LinearModel unsolved, LinearModel failed, LinearModel vain) {}

    private static final Readers SHIPPED = new Readers(
            LinearModel.shipped("worked"),
            LinearModel.shipped("unsolved"),
            LinearModel.shipped("failed"),
            LinearModel.shipped("vain"));

    private static final int READ = 400;

    public static Sentence of(String text) {
        return of(text, SHIPPED);
    }

    public static Sentence of(String text, Readers readers) {
        Features features = features(text);
        double unsolved = readers.unsolved().chance(features);
        // Details thin a verdict out, as in "That fixed it: 9 rows in 3 s", so the opening clause is read alone too.
        String opening = Excerpt.head(text, READ).split("[:;,] | [-–—] ", 2)[0];
        double opens = opening.length() == text.length() || text.endsWith("?")
                ? 0
                : readers.worked().chance(features(opening + ".")) * (1 - unsolved) * 0.9;
        return new Sentence(
                text,
                Math.max(readers.worked().chance(features), opens),
                unsolved,
                readers.failed().chance(features),
                readers.vain().chance(features));
    }

    public static Features features(String text) {
        List<String> tokens = Terms.tokens(Excerpt.head(text, READ));
        return new Features()
                .add("bias", 3)
                .add("length " + (int) (2 * Math.log1p(tokens.size())), 0.5)
                .flag("asks", text.endsWith("?"))
                .addTerms("", Terms.rich(tokens), 3)
                .addTerms("", Terms.plain(tokens), 1);
    }
}
