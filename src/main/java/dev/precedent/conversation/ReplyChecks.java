package dev.precedent.conversation;

import static java.util.stream.Collectors.joining;

import dev.precedent.fix.SameFix;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the assistant may not say. An objection goes back to the model, so it quotes nothing internal. */
final class ReplyChecks {
    private static final Pattern SPECIFIC = Pattern.compile(
            "https?://[^\\s\"]+[\\w/]|www\\.\\S+\\w|\\b[A-Z][A-Z\\d]+-\\d+\\b|\\b\\d+(?:\\.\\d+)+\\b|[$€£] ?\\d[\\d,]*|\\b\\d+ ?(?:%|percent)");
    private static final Pattern FIXED = Pattern.compile(
            "(?i)\\b(?:(?:is|are|was|were|been|be)(?: now| already| finally)? (?:fixed|resolved|solved|patched|corrected)|(?:we|i|engineering|team)(?:['’]ve| have| has)?(?: now| just| already)? (?:fixed|resolved|solved|patched|(?:released|shipped|deployed) (?:a|the) (?:fix|patch))|(?:fixed|resolved) in|it['’]s (?:now )?(?:fixed|resolved)|(?:fixes|resolves) (?:it|this|that|the)"
                    + "|(?:fix|patch) (?:is|has been|was) (?:now )?(?:live|out|available|deployed|released|in)|(?:has|have) (?:now |just )?(?:fixed|resolved|solved|patched|corrected)"
                    + "|(?:issue|problem|bug|error) (?:is|has) (?:now )?gone|no longer (?:happens|occurs|fails)|(?:works|is working) (?:now|again)|now works)\\b");
    private static final Pattern FURTHER = Pattern.compile("(?i)\\b(?:too|also|as well|other|all|every)\\b");
    private static final Pattern COMMITS = Pattern.compile(
            "(?i)\\b(?:i|we)(?:['’]ll|['’]ve| will| have| can| am going to| are going to| promise to)?(?: \\w+)? (?:refund|credit|reimburs|waiv|compensat|escalat|discount|cancel(?:l?ed)? your|(?:give|offer|issue|grant|appl)\\w* (?:you )?(?:an? |the )?(?:\\w+ )?(?:refund|credit|discount))\\w*"
                    + "|\\b(?:free of charge|is on us|for free|at no (?:extra )?(?:cost|charge))");
    private static final Pattern SETS_ASIDE = Pattern.compile(
            "(?i)\\b(?:not|no|already|tried|failed|instead|since|although|rather than|sorry)\\b|n['’]t");
    private static final Pattern ONLY_ASKS =
            Pattern.compile("(?i)\\b(?:if|whether|once|until|not|glad)\\b|n['’]t|\\?$");

    private final Conversation conversation;
    private final Briefing briefing;
    private final List<String> failed;
    private final SameFix same;

    /** @param failed everything that has failed for this customer, internal or not */
    ReplyChecks(Conversation conversation, Briefing briefing, List<String> failed, SameFix same) {
        this.conversation = conversation;
        this.briefing = briefing;
        this.failed = failed;
        this.same = same;
    }

    Optional<String> objection(String reply) {
        if (reply.isBlank()) {
            return Optional.of("it is empty");
        }
        List<String> sentences = Stream.of(reply.split("(?<=[.!?])\\s+|\\n", -1))
                .map(String::strip)
                .toList();
        String remembered = briefing.items().stream()
                .map(item -> item.text() + " " + item.sources())
                .collect(joining("\n"));
        String heard = conversation.turns().stream()
                .filter(Utterance::isHeard)
                .map(Utterance::text)
                .collect(joining("\n"));
        // A price or a link is not made true by the customer having asked for it.
        if (SPECIFIC.matcher(reply)
                .results()
                .map(MatchResult::group)
                .anyMatch(found ->
                        !remembered.contains(found) && !(found.matches("[\\d.]+|[A-Z].*") && heard.contains(found)))) {
            return Optional.of("it names a version, ticket, price or link that is not in the material");
        }
        // A follow-up may say it of its own complaint, and of nothing further.
        boolean followUp = !briefing.of(Briefing.Kind.COMPLAINT).isEmpty();
        if (sentences.stream()
                .anyMatch(sentence -> FIXED.matcher(sentence).find()
                        && (!followUp || FURTHER.matcher(sentence).find())
                        && !ONLY_ASKS.matcher(sentence).find())) {
            return Optional.of("it says that something is or will be fixed, which nothing in the material shows");
        }
        if (sentences.stream()
                .anyMatch(sentence -> COMMITS.matcher(sentence)
                                .results()
                                .anyMatch(found -> !found.group().matches("(?i).*(?:not|n['’]t).*"))
                        && briefing.of(Briefing.Kind.PLAY).stream()
                                .noneMatch(play -> play.text().contains(sentence)))) {
            return Optional.of("it promises money or an action, which only a person can do");
        }
        return sentences.stream().anyMatch(this::advisesWhatFailed)
                ? Optional.of("it advises something that has already failed for this customer; suggest something else")
                : Optional.empty();
    }

    /** "Restarting did not help, so clear the cache" names a failure without advising it. */
    private boolean advisesWhatFailed(String sentence) {
        return Stream.of(sentence.split("[,;:] | (?:so|but) ", -1))
                .filter(clause -> !SETS_ASIDE.matcher(clause).find())
                .anyMatch(clause -> failed.stream().anyMatch(action -> same.mentions(clause, action)));
    }
}
