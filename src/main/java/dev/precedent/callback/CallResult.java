package dev.precedent.callback;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Outcome;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Comment;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What came of a callback. */
public record CallResult(
        Kind kind, @Nullable String note, @Nullable String by, Instant at) {
    public enum Kind {
        FIXED,
        STILL_BROKEN,
        NOT_REACHED,
        /** The task was closed with no word. */
        UNKNOWN
    }

    private static final Pattern COMMAND = Pattern.compile(
            "(?is)/precedent:?\\s+(?:(fixed|confirmed(?: fixed)?|worked)|((?:still[ _-])?broken|failed)|(not[ _-]reached|unreached))\\b[\\s:,;-]*(.*)");
    private static final Pattern NOT_REACHED = Pattern.compile(
            "(?i)\\b(?:not reached|unreachable|(?:could ?n.t|could not|unable to|cannot|can.t) (?:be )?(?:reach|get hold)\\w*|no (?:answer|reply|response)|voice ?mail|did ?n.?o?t (?:answer|pick up))\\b");
    private static final Pattern CONFIRMED = Pattern.compile("(?i)^\\W*(?:confirmed(?: as)? fixed|fix confirmed)\\W*$");

    /** An agent's last word in a comment: a command, or failing that plain words, which count only on a closed task. */
    public static Optional<CallResult> in(Comment comment, boolean closed) {
        String by = comment.author() == null ? null : comment.author().name();
        Optional<CallResult> commanded = Prose.commands(comment.body()).stream()
                .map(COMMAND::matcher)
                .filter(Matcher::matches)
                .map(said -> new CallResult(
                        said.group(1) != null
                                ? Kind.FIXED
                                : said.group(2) != null ? Kind.STILL_BROKEN : Kind.NOT_REACHED,
                        said.group(4).isBlank() ? null : Excerpt.of(said.group(4), 300),
                        by,
                        comment.created()))
                .reduce((earlier, later) -> later);
        String words = Prose.of(comment.body());
        return commanded.or(() ->
                inWords(words).filter(kind -> closed).map(kind -> new CallResult(kind, null, by, comment.created())));
    }

    /** Also for a resolution that a site has named for the purpose. "Done" and "Fixed" say only that the task is. */
    public static Optional<Kind> inWords(String words) {
        Optional<Outcome> verdict = Verdict.last(words);
        if (verdict.filter(found -> found != Outcome.SUCCESS).isPresent()) {
            return Optional.of(Kind.STILL_BROKEN);
        }
        if (NOT_REACHED.matcher(words).find() && !words.matches("(?is).*\\bconfirm(?:ed|s)\\b.*")) {
            return Optional.of(Kind.NOT_REACHED);
        }
        // "Told them that it is fixed" is our word, and not theirs.
        boolean theirs = verdict.isPresent()
                && words.matches("(?is).*\\b(?:confirm(?:ed|s)|verified|says?|said|happy|works|working)\\b.*")
                && !words.matches("(?is).*\\b(?:will|to) (?:check|test|try|confirm|upgrade)\\b.*");
        return Optional.of(Kind.FIXED)
                .filter(fixed -> theirs || CONFIRMED.matcher(words).matches());
    }
}
