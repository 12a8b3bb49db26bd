package dev.precedent.fitted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text's words and pairs of nearby words, as hashes. */
public final class Terms {
    private static final Pattern TOKEN =
            Pattern.compile("(https?://\\S+)|(\\d[\\d.,]*\\d|\\d)|\\p{L}+(?:['’]\\p{L}+)?|[.,;:!?\\n>=]");
    private static final Pattern APOSTROPHE = Pattern.compile("['’]");

    /** How far apart two words of a clause may stand and still be a pair, as "not" and "fixed" do in a denial. */
    private static final int REACH = 4;

    private static final int STEM = 4;

    private Terms() {}

    public static List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            tokens.add(
                    token.start(1) >= 0
                            ? "LINK"
                            : token.start(2) >= 0
                                    ? "NUMBER"
                                    : APOSTROPHE
                                            .matcher(token.group().toLowerCase(Locale.ROOT))
                                            .replaceAll(""));
        }
        return tokens;
    }

    /** Each word, and each two that follow one another. */
    public static Set<Integer> plain(List<String> tokens) {
        Set<Integer> terms = new HashSet<>();
        int before = 0;
        for (String token : tokens) {
            terms.add(token.hashCode());
            terms.add(pair(before, token.hashCode()));
            before = token.hashCode();
        }
        return terms;
    }

    /** Also the words' starts and ends, which carry over to words that were never seen, and pairs across a gap. */
    public static Set<Integer> rich(List<String> tokens) {
        Set<Integer> terms = plain(tokens);
        List<Integer> clause = new ArrayList<>();
        for (String token : tokens) {
            if (!Character.isLetter(token.charAt(0))) {
                int mark = token.hashCode();
                // How a clause opens and ends tells a question from a report.
                clause.stream().limit(1).forEach(first -> terms.add(pair(pair(1, first), mark)));
                clause.clear();
                continue;
            }
            int stem =
                    pair(2, token.substring(0, Math.min(STEM, token.length())).hashCode());
            terms.add(stem);
            if (clause.isEmpty()) {
                terms.add(pair(3, stem));
                terms.add(pair(
                        4, token.substring(Math.max(0, token.length() - 2)).hashCode()));
            }
            clause.subList(Math.max(0, clause.size() - REACH), clause.size())
                    .forEach(earlier -> terms.add(pair(earlier, stem)));
            clause.add(stem);
        }
        return terms;
    }

    static int pair(int first, int second) {
        return Integer.rotateLeft(first * 0x9E3779B1, 13) * 0x85EBCA6B + second;
    }
}
