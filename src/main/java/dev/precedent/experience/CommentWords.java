package dev.precedent.experience;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What can be read from one comment alone, without knowing the thread around it. */
final class CommentWords {
    private static final int LONGEST_SENTENCE = 400;
    private static final Pattern NEXT_STEP = Pattern.compile("[,;] (?:and |but |so )?then (?=(?:i|we) )");
    private static final Pattern BUT = Pattern.compile(",? but ");
    private static final Pattern VAIN_LIST = Pattern.compile(
            "(?im)^.{0,60}\\b(?:already tried|tried already|tried so far|tried.{0,30}(?:without (?:success|luck)|no (?:luck|avail|success))).{0,20}:\\n((?:(?:[-*•]|\\d{1,2}[.)]) .*\\n?){1,20})");
    private static final Pattern WORK = Verdict.words(
            "(?!need|ask|wait|clos|check|look|escalat|follow|repl|receiv|mark|resolv|assign|link|report|not)\\w{3,}ed|try|please (?!let|confirm|reply|send|check)\\w+");

    private CommentWords() {}

    /** Its sentences, cut so that each gives at most one verdict. */
    static List<String> sentences(Comment comment) {
        return Prose.sentences(comment.body()).stream()
                .map(sentence -> Excerpt.of(sentence, LONGEST_SENTENCE))
                .flatMap(sentence -> NEXT_STEP.matcher(sentence).find()
                                && Verdict.in(sentence).isPresent()
                        ? NEXT_STEP.splitAsStream(sentence)
                        : Stream.of(sentence))
                .flatMap(CommentWords::twoVerdicts)
                .toList();
    }

    /** A customer's list under "Things we tried without success:". */
    static List<Action> triedInVain(Comment comment) {
        Matcher list = VAIN_LIST.matcher(
                comment.fromCustomer() && comment.body().contains("ried") ? Prose.of(comment.body()) : "");
        return list.find()
                ? Prose.sentences(list.group(1)).stream()
                        .flatMap(item -> Action.listed(item).stream())
                        .toList()
                : List.of();
    }

    static boolean tellsOfWork(String sentence) {
        return !sentence.endsWith("?")
                && WORK.matcher(sentence).find()
                && Verdict.in(sentence).isEmpty();
    }

    /** "The ad blocker made no difference, but the new key fixed it." */
    private static Stream<String> twoVerdicts(String sentence) {
        String[] halves = BUT.split(sentence, 2);
        boolean both = halves.length == 2
                && Stream.of(halves)
                        .allMatch(half ->
                                Verdict.in(half).filter(Verdict::answersAction).isPresent());
        return both ? Stream.of(halves) : Stream.of(sentence);
    }
}
