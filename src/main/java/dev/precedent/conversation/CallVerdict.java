package dev.precedent.conversation;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.Verdict;
import dev.precedent.experience.Outcome;
import dev.precedent.text.Prose;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads from a follow-up's transcript whether the fix worked. A call has much small talk that sounds like good news
 * ("Tuesday works for me"), so good news counts only as an answer about the fix.
 */
final class CallVerdict {
    private static final Pattern ASKS_IF_IT_WORKS = words(
            "(?:does|is|did|has) (?:it|that|this|everything|the \\w+)(?: \\w+)? (?:work(?:s|ed|ing)?|fixed|resolved|solved|help(?:ed)?)");
    private static final Pattern OF_THE_FIX =
            words("fix\\w*|upgrad\\w+|updat\\w+|releas\\w+|version|patch|problem|issue|error|bug|tried|try|test\\w*");
    private static final Pattern OF_THE_CALL = words(
            "\\w{3,6}day|tomorrow|morning|afternoon|minutes?|moment|o['’]clock|\\d+ ?[ap]m|good time|hear|heard|headset|microphone|audio|line|call\\w*|talk\\w*|speak\\w*|meet\\w*");
    private static final Pattern NOT_TRIED = words(
            "(?:not|never|\\w+n['’]t|yet to|no time to|will|going to) (?:\\w+ ){0,2}(?:tr[yi]|test|upgrad|updat|install|check|look)\\w*|not yet");
    private static final Pattern YES =
            Pattern.compile("(?i)\\W*(?:yes|yep|yeah)(?:\\W+(?:it (?:does|is|did|has)|thanks?(?: you)?))*\\W*");
    private static final Pattern NO = Pattern.compile(
            "(?i)\\W*(?:no|nope)(?:\\W+(?:it (?:does|is|did|has)(?:n['’]t| not)|sorry|unfortunately(?: not)?))*\\W*");

    private CallVerdict() {}

    /** What the customer said last, or a person noted. Empty if the customer never spoke and nobody noted anything. */
    static Optional<CallResult.Kind> in(List<Utterance> turns) {
        Optional<CallResult.Kind> result = Optional.empty();
        String asked = "";
        for (Utterance turn : turns) {
            switch (turn.speaker()) {
                case AGENT, ASSISTANT -> asked = turn.text();
                case NOTE ->
                    result = Stream.of(CallResult.inWords(turn.text()), result)
                            .flatMap(Optional::stream)
                            .findFirst();
                case CUSTOMER ->
                    result = Optional.of(after(result.orElse(CallResult.Kind.UNKNOWN), asked, turn.text()));
            }
        }
        return result;
    }

    private static CallResult.Kind after(CallResult.Kind before, String asked, String said) {
        String question = Prose.sentences(asked).stream()
                .filter(sentence -> sentence.endsWith("?"))
                .reduce((earlier, later) -> later)
                .orElse("");
        boolean plainQuestion = ASKS_IF_IT_WORKS.matcher(question).find()
                && !OF_THE_CALL.matcher(question).find()
                && !question.matches("(?is).*\\b(?:still|not)\\b.*");
        Optional<Outcome> verdict = Verdict.last(said);
        boolean aside =
                OF_THE_CALL.matcher(said).find() && !OF_THE_FIX.matcher(said).find();
        if (NOT_TRIED.matcher(said).find()) {
            return before == CallResult.Kind.FIXED ? CallResult.Kind.UNKNOWN : before;
        }
        // To "have you tried it, and does it work?", a bare no may mean either.
        if ((verdict.filter(outcome -> outcome != Outcome.SUCCESS).isPresent() && !aside)
                || (plainQuestion && NO.matcher(said).matches() && !question.matches("(?is).*\\btr(?:y|ied)\\b.*"))) {
            return CallResult.Kind.STILL_BROKEN;
        }
        boolean onTopic = plainQuestion
                || OF_THE_FIX.matcher(said).find()
                || (before != CallResult.Kind.STILL_BROKEN
                        && !OF_THE_CALL.matcher(question).find()
                        && (asked.isEmpty() || OF_THE_FIX.matcher(asked).find()));
        return (verdict.isPresent() && onTopic && !aside)
                        || (plainQuestion && YES.matcher(said).matches())
                ? CallResult.Kind.FIXED
                : before;
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile("(?i)\\b(?:" + alternatives + ")\\b");
    }
}
