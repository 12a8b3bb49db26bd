package dev.precedent.memory;

import java.util.Optional;
import java.util.regex.Pattern;

/** Reads an agent's sentence that grants or refuses an exception, and who decided, by rules for English. */
final class PolicyReader {
    private static final Pattern MATTER = Pattern.compile(
            "(?i)\\b(?:refund\\w*|credits?|discount\\w*|waive\\w*|exception|extension|extend\\w*|free|compensation|goodwill|replacement|fees?|trial|quota|grace period|upgrade to the|policy)\\b");
    private static final String DECIDED =
            "(?i:approved|authori[sz]ed|granted|signed off(?: on)?|waived|denied|declined|rejected|refused|okayed|agreed to)";
    private static final String PERSON =
            "((?:(?i:our|my|the) )?(?:\\p{Lu}[\\p{L}'’-]+(?: \\p{Lu}[\\p{L}'’-]*){0,2}|(?:\\w+ )?(?:manager|lead|director|finance|billing|legal)))";

    private static final Pattern BY = Pattern.compile("(?:\\b" + DECIDED
            + "\\b.{0,80}? by|(?i:approver:|approval from|approval of)|\\b(?:as )?per(?= \\p{Lu})) " + PERSON);
    private static final Pattern SUBJECT =
            Pattern.compile(PERSON + "(?: \\([^)]{1,40}\\))?(?:['’]ve| has| have)?(?: (?:now|just|also))? " + DECIDED
                    + "\\b(?! (?:by|for)\\b|[.,]|$)");
    private static final Pattern OWN =
            Pattern.compile("(?i)(?:^|\\b(?:i|we)(?:['’]ve| have)?(?: (?:now|just|also))? )" + DECIDED + "\\b");
    private static final Pattern PASSIVE =
            Pattern.compile("(?i)\\b(?:(?:was|is|has been) )?" + DECIDED + "(?:[.,]|$| for\\b)");
    private static final Pattern UNDECIDED = Pattern.compile(
            "(?i)\\b(?:if|once|unless|until|whether|pending|waiting|needs?|must|can|could|will|would|should|not|yet|card|payment|pull request)\\b|n['’]t|\\?$");

    static final String UNNAMED = "not named";

    private PolicyReader() {}

    /** The approver, if the sentence is a decision. */
    static Optional<String> approver(String sentence, String author) {
        if (!MATTER.matcher(sentence).find() || UNDECIDED.matcher(sentence).find()) {
            return Optional.empty();
        }
        return person(BY, sentence)
                .or(() ->
                        Optional.of(author).filter(self -> OWN.matcher(sentence).find()))
                .or(() -> person(SUBJECT, sentence)
                        .filter(name -> !MATTER.matcher(name).find()))
                .or(() -> Optional.of(UNNAMED)
                        .filter(nobody -> PASSIVE.matcher(sentence).find()));
    }

    private static Optional<String> person(Pattern pattern, String sentence) {
        return pattern.matcher(sentence).results().map(found -> found.group(1)).findFirst();
    }
}
