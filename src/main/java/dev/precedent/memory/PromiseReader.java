package dev.precedent.memory;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Ticket;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what either side undertook to do, and whether the thread shows it done, by rules for English. */
final class PromiseReader {
    /** @param deed such as "send the logs by Friday" */
    record Promise(String deed, @Nullable LocalDate due, boolean kept) {}

    private static final Pattern UNDERTAKING = Pattern.compile(
            "(?i)\\b(?:(?:i|we|(?:our|the) (?:\\w+ )?(?:team|engineers?|manager)|engineering|billing|someone)(?:['’]ll| will| shall| promise to|(?:['’]m|['’]re| am| are| is) going to)"
                    + "|let me(?! know)|(?:i|we) promised (?:them|you|the customer) (?:we.d |we would |to ))"
                    + " ?(?:(?:definitely|also|then|personally|certainly) )?(?!not\\b|never\\b)(\\w.*)");

    private static final Pattern FORETOLD =
            Pattern.compile("(?i)\\byou(?:['’]ll| will) (?:have|get|receive) (?=.*\\b(?:by|within|tomorrow|today)\\b)");

    /** Deeds that somebody waits for even when no date is named. */
    private static final Pattern OWED = Pattern.compile(
            "(?i)(?:send|call|phone|ring|e-?mail|refund|credit|provide|share|upload|attach|issue|get back|follow up|report back|reply)\\b");

    private static final Pattern NEWS = Pattern.compile(
            "(?i).*\\b(?:get back|follow up|report back|reply|respond|update (?:you|us)|an update|let (?:you|us) know|keep you|be in touch).*");

    /** Threats, hedges and plain predictions undertake nothing. */
    private static final Pattern NO_DEED = Pattern.compile(
            "(?i)(?:cancel|leave|switch|have to|need|be (?!in touch|sending|calling)|lose|close|probably|maybe|assume|wait|see\\b|mark|resolve (?:this|the) (?:ticket|as)).*");

    private static final Pattern CONDITIONAL = Pattern.compile(
            "(?i)\\b(?:if|unless|otherwise|hope\\w*|maybe|perhaps|think|not sure|doubt|cannot|can.t)\\b");
    private static final Pattern STALLING = Pattern.compile(
            "(?i)\\b(?:yet|no (?:news|update)|still (?:waiting|looking|working|checking)|bear with)\\b");
    private static final Pattern DELIVERED =
            Pattern.compile("(?i)\\b(?:as promised|as agreed|here (?:is|are)|here['’]s|attached|enclosed)\\b");
    private static final Map<String, String> IRREGULAR = Map.of(
            "send", "sent", "ring", "called", "phone", "called", "run", "ran", "give", "gave", "get", "got", "pay",
            "paid", "try", "tried");

    private PromiseReader() {}

    /** @param later the comments after the one that holds the sentence */
    static Optional<Promise> in(
            String sentence, Comment comment, List<Comment> later, Ticket.@Nullable Closure closure) {
        Matcher found = UNDERTAKING.matcher(FORETOLD.matcher(sentence).replaceFirst("we will send "));
        if (!found.find()
                || sentence.endsWith("?")
                || NO_DEED.matcher(found.group(1)).matches()
                || CONDITIONAL.matcher(sentence).find()) {
            return Optional.empty();
        }
        String deed = Excerpt.of(found.group(1).replaceFirst("[\\s.!]+$", ""), 160);
        Optional<LocalDate> due = DueDates.in(deed, comment.created())
                .or(() -> DueDates.in(
                        Excerpt.head(sentence, found.start()).replaceFirst("(?s)^.{30,}", ""), comment.created()));
        // An agent's plans in an internal comment were promised to nobody, unless it says so.
        boolean told = comment.fromCustomer()
                || comment.visibility() == Comment.Visibility.PUBLIC
                || sentence.matches("(?i).*\\b(?:your?|promised?|told)\\b.*");
        if (due.isEmpty() && !(told && OWED.matcher(deed).lookingAt())) {
            return Optional.empty();
        }
        // Closing a ticket settles what was due by then, but not "we will refund you next month".
        boolean settled = closure != null
                && due.map(day -> !day.isAfter(LocalDate.ofInstant(closure.at(), ZoneOffset.UTC)))
                        .orElse(true);
        boolean kept = settled
                || later.stream()
                        .anyMatch(next -> next.fromCustomer() == comment.fromCustomer() && keeps(next, deed, comment));
        return Optional.of(new Promise(deed, due.orElse(null), kept));
    }

    private static boolean keeps(Comment next, String deed, Comment promised) {
        if (NEWS.matcher(deed).matches()) {
            boolean heard = next.fromCustomer()
                    || next.visibility() == promised.visibility()
                    || next.visibility() == Comment.Visibility.PUBLIC;
            // "I will get back to you with the invoice" takes the invoice.
            return heard
                    && !STALLING.matcher(Prose.of(next.body())).find()
                    && (!deed.matches("(?i).*\\bwith (?:the|a|your) (?!update|answer).*")
                            || DELIVERED.matcher(next.body()).find());
        }
        String verb = deed.toLowerCase(Locale.ROOT).replaceFirst("(?s)\\W.*", "");
        String past = IRREGULAR.getOrDefault(verb, verb.replaceFirst("e$", "") + "p?ed");
        boolean handedOver = verb.matches("send|provide|share|upload|attach|e|email|get");
        Pattern done = Pattern.compile("(?i)\\b(?:" + past + "|as promised)\\b");
        return Prose.sentences(next.body()).stream()
                .filter(sentence -> !sentence.matches("(?i).*(?:\\b(?:not|will|yet)\\b|n['’]t|\\?$).*"))
                .anyMatch(sentence -> done.matcher(sentence).find()
                        || (handedOver && DELIVERED.matcher(sentence).find()));
    }
}
