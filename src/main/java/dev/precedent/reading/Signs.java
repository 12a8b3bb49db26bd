package dev.precedent.reading;

import dev.precedent.common.Excerpt;
import dev.precedent.fitted.Features;
import dev.precedent.fitted.LinearModel;
import dev.precedent.fitted.Terms;
import java.util.List;

/**
 * What a message's words say, apart from the thread around them. Each is a chance; see {@link Sentence}.
 *
 * @param remedy it holds steps, a setting, a link or an explanation that could solve a problem
 */
public record Signs(double remedy, double worked, double failed, double unsolved) {
    private static final LinearModel REMEDY = LinearModel.shipped("remedy");
    private static final int READ = 1500;
    private static final int OPENING_TOKENS = 20;

    public static double remedyIn(String prose) {
        return REMEDY.chance(features(prose));
    }

    static boolean knowsLanguageOf(String prose) {
        List<String> words = Terms.tokens(Excerpt.head(prose, READ)).stream()
                .filter(token -> Character.isLetter(token.charAt(0)))
                .toList();
        return REMEDY.shareKnown(new Features()
                        .addTerms("", words.stream().map(String::hashCode).toList(), 1))
                >= 0.3;
    }

    /** A later sentence takes back an earlier one: "It worked. Then the error came back." */
    public static Signs of(double remedy, List<Sentence> sentences) {
        double worked = 0;
        double failed = 0;
        double unsolved = 0;
        for (Sentence next : sentences) {
            worked = Math.max(next.worked(), worked * (1 - next.unsolved()));
            failed = Math.max(next.failed(), failed);
            unsolved = Math.max(next.unsolved(), unsolved * (1 - next.worked()));
        }
        return new Signs(remedy, worked, failed, unsolved);
    }

    public static Features features(String prose) {
        List<String> tokens = Terms.tokens(Excerpt.head(prose, READ));
        return new Features()
                .add("bias", 2)
                .add("length " + (int) (1.5 * Math.log1p(tokens.size())), 0.5)
                .flag("ends asking", prose.endsWith("?"))
                .addTerms("", Terms.plain(tokens), 2)
                .addTerms("", Terms.rich(tokens.subList(0, Math.min(OPENING_TOKENS, tokens.size()))), 1.5);
    }
}
