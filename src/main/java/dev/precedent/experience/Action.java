package dev.precedent.experience;

import dev.precedent.common.Excerpt;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words in a sentence that say what was done, or what to do. */
public record Action(String text, Kind kind) {
    enum Kind {
        /** "Restarted the worker". */
        DONE,
        /** "Please clear the cache". */
        ADVISED,
        /** "The workaround is to ...": worth keeping even if nobody reports back. */
        WORKAROUND,
        /** "Fixed by ...". */
        CLAIMED_FIX
    }

    /** Verbs that change a system, without a final "e". Those for looking at one (check, test, run) are left out. */
    private static final String STEMS =
            "restart|reboot|reinstall|install|uninstall|upgrad|downgrad|updat|clear|clean|flush|purg|delet|remov"
                    + "|rais|increas|lower|reduc|decreas|extend|enabl|disabl|turn|switch|chang|replac|renam|mov|add|us|configur|reconfigur"
                    + "|rotat|renew|regenerat|recreat|reindex|re-index|sync|resync|re-sync|ship|releas|reconnect|re-?authori[sz]|re-?upload|re-?import|re-?enrol|re-?enabl"
                    + "|revert|roll|restor|patch|deploy|redeploy|allow|allowlist|whitelist|grant|revok|unlock|unblock|stream|batch|convert|sav|correct"
                    + "|adjust|limit|exclud|migrat|bump|refresh|reload|point|merg|schedul|reschedul|publish|assign|wrap|export|import|filter";

    /** Any other verb in the past counts too, but for these. */
    private static final String NO_CHANGE =
            "(?:re-?)?(?:check|test|look|review|verif|confirm|investigat|inspect|examin|analy|compar|reproduc|replicat|observ|notic|identif|found|tri|ask|call|contact|"
                    + "e?mail|inform|notif|explain|discuss|report|receiv|escalat|forward|follow|clos|open|resolv|fix|solv|mark|link|attach|upload|creat|fil|need|want|expect|mention|miss|encounter|"
                    + "experienc|us|launch|click|tapp|press|select|enter|download|built|compil|execut|start|provid|includ|post|submitt|past|validat|view|watch|trac|request|approv|waiv|refund|ignor|caus|fail|pass|appreciat)";

    private static final String PAST =
            "(?!" + NO_CHANGE + ")[a-z-]{3,}ed(?= (?:the|an?|their|your|our|all) )|(?:" + STEMS
                    + ")ed|reset|set|split|rebuilt|re-?ran|re-?sent|applied|shipped|mapped|pinned|swapped|dropped|stopped|rewrote";
    private static final String GERUND =
            "(?:" + STEMS + "|resett|sett|splitt|rebuild|re-?runn|re-?send|apply|mapp|pinn|swapp|dropp|stopp)ing";
    private static final String PLAIN =
            "(?:" + STEMS.replace("|us|", "|use|").replace("|ship|releas", "").replace("|export|import|filter", "")
                    + ")e?|reset|set|split|rebuild|re-?run|re-?send|apply|map|pin|swap";

    private static final String OPENING =
            "^(?:(?:hi|hello|hey|dear)\\b[^,]{0,40},\\s*|@\\w+,?\\s*)?(?:(?:ok|okay|so|then|next|also|first|finally|update|thanks|instead|meanwhile|for now|in the meantime)[,:]?\\s+)*";
    private static final Pattern CLAIMED_FIX = pattern(
            "\\b(?:(?<!be )(?:fixed|resolved|solved)(?: (?:it|this|the \\w+))? by (?=\\w+ing\\b)|(?:fix|solution|resolution)(?: (?:was|is) to | was |: ))(.+)");
    private static final Pattern WORKAROUND = pattern(
            "\\bwork-? ?around(?: for (?:now|this(?: \\w+)?))?(?: (?:is|was|would be) (?:to |(?=\\w+ing\\b))|: |, (?:you can |please )?(?=(?:"
                    + PLAIN + ")\\b))(.+)");
    private static final Pattern DONE = pattern(OPENING
            + "(?:(?:i|we|they|(?:the )?customer|engineering|ops|(?:the|our) (?:\\w+ )?team)(?:['’]ve| have| has| had)? )?(?:(?:already|also|just|now|then) )?"
            + "(?:tried (?:to )?(?=(?:logging|signing|" + GERUND + "|" + PLAIN
            + ")\\b)|(?:asked|told|advised|had) (?:them|the \\w+) (?:to )?(?=(?:" + PLAIN
            + ")\\b)|(?:suggested|advised|recommended) |(?=(?:" + PAST + ") ))(.+)");
    private static final Pattern ADVISED = pattern(OPENING
            + "(?:(?:can|could|would) you |you (?:can|could|should|need to|must|have to) |(?:i|we) (?:suggest|recommend) (?:you )?)?(?:please )?"
            + "(?:try (?:to |and )?(?=(?:" + GERUND + "|" + PLAIN + ")\\b)|(?=(?:" + PLAIN
            + ") (?!is|was|are|has|of|fail|work|from|case)))(.+)");
    private static final Pattern ONGOING = pattern("(?:" + OPENING + "|[;,:] )(?:after )?((?:" + GERUND + ") .+)");

    /** Work on the ticket or the source code, which is nothing that an agent could repeat for a customer. */
    private static final Pattern HOUSEKEEPING = Verdict.words(
            "tickets?|jira|labels?|fix ?versions?|sprint|priority|assignee|duplicate of|backlog"
                    + "|pull requests?|prs?|commits?|branch|master|test ?cases?|tests?|repro\\w*|attach\\w+|screenshots?|description|comments?"
                    + "|clos(?:e|ed|ing) (?:as|this|it|due|for|bug|issue)|reopen\\w*|inactivity|escalat\\w+|engineering|(?:this|the) (?:issue|bug) to"
                    + "|examples?|samples?|use ?cases?|docs?|documentation|estimates?|logging(?! out| off| in)|(?:log|debug|print) statements?|my (?:mind|vote)|^\\w+ed by|^mov\\w+ (?:this )?to (?-i:[A-Z])\\w*"
                    + "|^install\\w* (?:it |the app |the build )?on|^import\\w*(?= the)|^(?:fil|verifi|test)(?:ing|ed)"
                    + "|following|below|above|previous (?:trick|comment|suggestion)|logs?(?= to)|feature request|on behalf|merged (?:on|in)|the status|(?:update|let) (?:you|us|me)");

    private static final Pattern TAIL = pattern(
            "(?: to see (?:if|whether) .*|\\([^)]*|,? (?:and|then) (?:let (?:me|us) know|tell (?:me|us)|try again|see if|report back).*"
                    + "|[\\s,;:–—-]+(?:and|but|which|that|this|it|so|then|now|has|have|is|are|was|with|we|i|there|the (?:problem|issue|error))|[\\s,;:.?!–—-]+)$");
    /** A thing rather than a clause: "A smaller batch", not "In my case it". */
    private static final Pattern THING =
            pattern("(?!.*\\b(?:that|this|it|which|these|those|both|neither|none|nothing|i|we|you|they|my|your|who|what"
                    + "|is|are|was|were|has|have|had|to be|not|also|already|now|finally|just|fix|suggestion|workaround|advice|steps?|solution)\\b)"
                    + "[^,;:.]{3,70}");
    /** The rest was in a block of code, or was cut off. */
    private static final Pattern UNFINISHED = pattern("\\b(?:to|from|like|as|of|for|by|the|a|an|using)$");

    private static final Pattern LATER_CLAUSE = pattern("(?:[;:]|,? (?:so|and)|,) (?=(?:i|we)(?:['’]ve)? )");
    private static final Pattern IN_VAIN = pattern("\\b(?:even after|despite) ((?:" + GERUND
            + ") .+?)(?:[,;.]| (?:it|we|i|they|the \\w+ (?:is|are|still))\\b|$)");
    private static final int LONGEST = 240;

    /** The action that the words state in one of the usual forms. */
    static Optional<Action> in(String words) {
        return find(CLAIMED_FIX, words, Kind.CLAIMED_FIX)
                .or(() -> find(WORKAROUND, words, Kind.WORKAROUND))
                .or(() -> find(DONE, words, Kind.DONE))
                .or(() -> find(ADVISED, words, Kind.ADVISED))
                // "The limit was too low, so we raised it to 20": the first half says what "it" is.
                .or(() -> LATER_CLAUSE
                                .matcher(words)
                                .results()
                                .anyMatch(cut ->
                                        DONE.matcher(words.substring(cut.end())).find())
                        ? of(words, Kind.DONE)
                        : Optional.empty());
    }

    /** The action in words that a verdict follows: "Restarting the worker" or "A smaller batch", before "fixed it". */
    static Optional<Action> before(String words, Verdict verdict) {
        return in(words)
                .or(() -> find(ONGOING, words, Kind.DONE))
                .or(() -> verdict.causal()
                                && THING.matcher(words.strip()).matches()
                                && ((verdict.words()
                                                        .matches(
                                                                "(?i).*\\b(?<!not |n.t )(?:(?:fixed|solved|resolved|cured) (?:it|this|that|the)|trick)\\b.*")
                                                && !words.matches(
                                                        "(?i)(?:\\w+(?:ly|ed)|never|some\\w+|every\\w+|it\\W?s?|all)\\b.*|.*[()].*"))
                                        || words.matches("(?i)(?:an?|the) (?:\\w+ ){0,2}(?:" + PLAIN
                                                + ")(?: (?:of|to) .*)?\\s*"))
                        ? of(words, Kind.DONE)
                        : Optional.empty());
    }

    /** Whether the words tell somebody to change something. */
    public static boolean isChange(String words) {
        return ADVISED.matcher(words).find();
    }

    public static boolean isRepeatable(String action) {
        return !HOUSEKEEPING.matcher(action).find();
    }

    /** "Even after reinstalling the agent it is stuck." */
    static Optional<Action> inVain(String sentence) {
        return find(IN_VAIN, sentence, Kind.DONE);
    }

    /** An item in a list of things that were tried. */
    static Optional<Action> listed(String item) {
        return in(item).or(() -> find(ONGOING, item, Kind.DONE));
    }

    /** Whether the words name something that this action does. */
    boolean isNamedIn(String words) {
        return Pattern.compile("\\p{L}{3,}")
                .matcher(words.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .anyMatch(word -> !word.matches("the|and|but|that|this|new|your|our|you|for|with|not|now|has|was")
                        && text.toLowerCase(Locale.ROOT).matches("(?s).*\\b" + word + ".*"));
    }

    /** Whether this restates the other: both open with the same verb, in whatever form. */
    boolean echoes(Action other) {
        return text.regionMatches(true, 0, other.text, 0, 4);
    }

    private static Optional<Action> find(Pattern pattern, String words, Kind kind) {
        Matcher found = pattern.matcher(words);
        return found.find() ? of(found.group(1), kind) : Optional.empty();
    }

    private static Optional<Action> of(String words, Kind kind) {
        String text = words.strip();
        for (Matcher tail = TAIL.matcher(text); tail.find(); tail = TAIL.matcher(text)) {
            text = text.substring(0, tail.start());
        }
        if (!text.contains(" ") || UNFINISHED.matcher(text).find() || !isRepeatable(text)) {
            return Optional.empty();
        }
        return Optional.of(
                new Action(Excerpt.of(Character.toUpperCase(text.charAt(0)) + text.substring(1), LONGEST), kind));
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
