package dev.precedent.callback;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Outcome;
import dev.precedent.text.Prose;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads, by rules for English, whether a customer who was called back says that the fix works. */
public final class Verdict {
    private static final Pattern PAUSE = Pattern.compile(",?\\s(?:[-–—]|and|but|so|because|since)\\s|[,;:]\\s");

    private static final String NOT = "(?:did|does|do|has|have|had|is|was|were)(?:n['’]?t| not)";
    private static final String IT =
            "(?:it|this|that|things|the (?:\\w+ ){0,2}(?:issue|problem|error|bug|crash|timeout|\\d{3})s?)";

    private static final Pattern BLAMES = words(
            NOT + " (?:really |seem to |actually )?(?:help|work|fix|solv|resolv|chang|make (?:a|any) diff)\\w*"
                    + "|(?:made|makes|had|has) no (?:difference|effect)|changed nothing|(?:neither|none of (?:it|them|these|that)|nothing) (?:has )?(?:helped|worked)|made (?:it|things) worse|failed to (?:help|fix)");
    private static final Pattern FAILS = words(
            "no (?:change|effect|difference|luck|improvement|success|joy|help|better)|nothing (?:has )?changed"
                    + "|^(?:nope|no dice|still (?!if|wait|look|work|investigat|need)\\w+)|nothing (?:is |has )?(?:coming|comes|came|arriv|happen|load)\\w*|same as before|just as (?:slow|bad|broken)"
                    + "|without (?:any )?(?:success|luck|effect)|to no avail"
                    + "|still (?:fail|happen|occur|see|get|tim(?:e|ing)|broken|the same|there|persist|crash|not|no|can|does|doesn|don|won|hav|has"
                    + "|stuck|slow|hang|show|giv|return|end|throw|reproduc|exist|present|missing|wrong|empty|loop|bounc|an? |\\d{3})\\w*"
                    + "|(?<!have the |having the |have the exact )same (?:error|problem|issue|result|behaviou?r|\\d{3})|(?:issue|problem|error|bug|it) (?:persists|remains|is back|came back|returned)"
                    + "|(?:fail|happen|tim(?:ed|es|ing) out|crash|broke)\\w* again|spoke too soon|(?:is|are|['’]s) back(?! (?:to|in|up|on|online|from)\\b)(?<!(?:we|i) (?:are|am) back)(?= again| this| today|[,.!]|$)|(?:ha(?:s|ve)|is|are) (?:returned|come back|reappeared)"
                    + "|(?:came|come|comes) back(?= again|[,.!]|$)|now (?:it )?(?:fails|crashes|hangs)|(?<!fine |well |works |working )as before(?=[.!]|$)|not (?:yet )?(?:fixed|resolved|solved|working)");
    private static final Pattern PARTLY = words(
            "(?:helped|helps|worked|works) (?:a (?:little|bit)|somewhat|partly|partially|only for|for a while)"
                    + "|(?:partly|partially) (?:fix|work|help|resolv)\\w*|(?:better|faster|improved),? but|works for (?:me|some)\\w*,? but");
    private static final Pattern CREDITS = words(
            "(?:fixed|fixes|solved|solves|resolved|resolves|cured|cleared|sorted) " + IT
                    + "(?! ticket| bug as| issue as)|did the trick|did it|(?:worked|helped)(?=[,.!;:]|$| (?:for (?:us|me|them)|a lot|like a charm|perfectly|thank))");
    private static final Pattern SUCCEEDS = words(
            "work(?:s|ing|ed) (?:now|again|fine|perfectly|great|well|as expected|for (?:us|me))"
                    + "|now (?:works|working|complete|finish|succeed|load|arriv|sync|open|show|run)\\w*|(?:that|this|it) works"
                    + "|(?:complet|finish|succeed|load|arriv|sync|download)\\w* (?:\\w+ )?(?:now|again|fine|successfully|in \\d+)"
                    + "|(?:is|are|was|has been) (?:now )?(?:fixed|resolved|solved|gone)|problem solved|went away|went through|all good|back to normal"
                    + "|no longer (?:happen|occur|fail|crash|see|get|tim|reproduc)\\w*|no more (?!news|info|updates|questions|time)\\w+s"
                    + "|(?:we|i) can (?:now \\w+|\\w+ (?:\\w+ )?again)|^(?:fixed|solved|works|resolved)(?=[,.!]|$)"
                    + "|^(?:perfect|brilliant|excellent|sorted)(?=[,.!])|looks? (?:right|correct|good now|fine now)|(?:i am|i.m|we are|we.re) (?:back )?in(?=[,.!]|$| now)"
                    + "|verified(?=[,:.!]|$| (?:the fix|fix|with|by|that it))|(?:customer|user|they) confirm\\w+|^confirmed(?=[,:.!])");
    /** A hope, a question or a condition reports nothing. */
    private static final Pattern UNREAL = words(
            "if|whether|unless|once|until|should|could|wish|hope\\w*|might|may|maybe|would|will|believe|think|probably"
                    + "|please|let (?:me|us) know|to (?:see|check|confirm|verify)|not sure|assum\\w+|appears|seems|usually|sometimes|used to");

    private static final Pattern DENIED = words(
            "not|never|no (?!problem|worries|more|longer|errors?)\\w+|cannot|unable|nothing|none|neither|nobody|\\w+n['’]t");
    /** Good news about another time, place, person or problem. */
    private static final Pattern ELSEWHERE = words(
            "(?:was|were|been) working|last (?:week|month|year|time)|before|previously|earlier"
                    + "|(?:other|another|different|unrelated|separate|old|older|previous) \\w+|for (?:her|him)|staging|sandbox|locally|on (?:my|our) (?:end|side|machine)");

    private static final Pattern APPOINTMENT =
            words("(?:\\w{3,6}day|tomorrow|morning|afternoon|\\d ?[ap]m|th(?:at|is) (?:time|date|slot)) works");
    private static final Pattern RESERVED = words("but|however|although|though|except");
    /** "I fixed the issue" is a claim, and nobody's observation. */
    private static final Pattern OWN_WORK = Pattern.compile("(?i)\\b(?:i|we)(?:['’]ve| have| also| just)* $");

    private static final Pattern RELAPSES =
            words("(?:worked|helped|fine|ok) (?:for|at first|briefly|until)\\b.{0,60}\\b(?:again|back|stopped|broke)");
    private static final Pattern CLAUSE_END = Pattern.compile("[;:]\\s|\\s[-–—]\\s|,?\\sbut\\s");

    private Verdict() {}

    private static Optional<Outcome> in(String sentence) {
        if (sentence.endsWith("?") || APPOINTMENT.matcher(sentence).find()) {
            return Optional.empty();
        }
        // Bad news is looked for first: wrongly saying "worked" is the costly mistake.
        return find(RELAPSES, sentence, Outcome.FAILURE, true)
                .or(() -> find(PARTLY, sentence, Outcome.PARTIAL, true))
                .or(() -> find(BLAMES, sentence, Outcome.FAILURE, true))
                .or(() -> find(FAILS, sentence, Outcome.FAILURE, false))
                .or(() -> find(CREDITS, sentence, Outcome.SUCCESS, true))
                .or(() -> find(SUCCEEDS, sentence, Outcome.SUCCESS, false));
    }

    /** The last verdict in a comment. */
    public static Optional<Outcome> last(String comment) {
        return Prose.sentences(comment).stream()
                .flatMap(sentence -> in(Excerpt.of(sentence, 400)).stream())
                .reduce((earlier, later) -> later);
    }

    private static Optional<Outcome> find(Pattern pattern, String sentence, Outcome outcome, boolean causal) {
        Matcher found = pattern.matcher(sentence);
        if (!found.find()) {
            return Optional.empty();
        }
        String before = sentence.substring(0, found.start());
        String lead = before.substring(CLAUSE_END
                .matcher(before)
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0));
        String clause = clause(sentence, found);
        boolean doubtful = outcome == Outcome.SUCCESS
                && (DENIED.matcher(lead).find()
                        || ELSEWHERE
                                .matcher(clause
                                        + sentence.substring(found.end())
                                                .replaceFirst("[,;:].*", "")
                                                .replaceFirst("^(?! (?:on|for|at|in) ).*", ""))
                                .find()
                        || RESERVED.matcher(sentence.substring(found.end())).find()
                        || (causal && OWN_WORK.matcher(lead).find()));
        return doubtful || UNREAL.matcher(lead).find() ? Optional.empty() : Optional.of(outcome);
    }

    private static String clause(String sentence, MatchResult verdict) {
        List<MatchResult> pauses = PAUSE.matcher(sentence).results().toList();
        int start = pauses.stream()
                .mapToInt(MatchResult::end)
                .filter(end -> end <= verdict.start())
                .max()
                .orElse(0);
        int end = pauses.stream()
                .mapToInt(MatchResult::start)
                .filter(at -> at >= verdict.end())
                .min()
                .orElse(sentence.length());
        return sentence.substring(start, end);
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile("\\b(?=\\S)(?:" + alternatives + ")\\b", Pattern.CASE_INSENSITIVE);
    }
}
