package dev.precedent.experience;

import dev.precedent.common.Excerpt;
import dev.precedent.experience.Experience.Source;
import dev.precedent.ticket.AutomatedMail;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a ticket's thread by rules for English: which actions were tried, and what people said came of each. */
public final class ThreadReader {
    /** A verdict further than this many comments from an action is probably about something else. */
    private static final int REACH = 2;

    /** The same within a comment, in sentences. A reply, too, gives its verdict before it turns to other things. */
    private static final int NEARBY = 3;

    private static final Pattern CHECKED = Pattern.compile(
            "(?i)^(?:closing\\W.{0,20})?(?:verified|confirmed|tested)\\b.{0,30}?\\b(?:fix|fixed|resolved|work\\w+)\\b|^(?:fix )?verified\\b");
    private static final Pattern AFTER_ACTION = Pattern.compile(
            ";\\s|\\s[-–—]\\s|,?\\sbut\\s|,\\s(?=and (?:it|the|now)|which)|\\sand\\s(?=(?:it|that|this|now|the \\w+ (?:\\w+ )?$))");

    private static final Pattern SEMICOLON = Pattern.compile(";\\s");

    /** An action whose outcome may still be told. */
    private static final class Attempt {
        Action action;
        final Comment comment;
        final int position;
        Outcome outcome = Outcome.UNKNOWN;
        boolean overtaken;
        /** The last sentence of its comment that tells of it. */
        int sentence;
        /** Whether the customer gave the verdict. */
        boolean confirmed;

        @Nullable
        String verification;

        Instant known;

        Attempt(Action action, Comment comment, int position) {
            this.action = action;
            this.comment = comment;
            this.position = position;
            this.known = comment.created();
        }

        void ended(Outcome outcome, @Nullable String words, Comment said) {
            this.outcome = outcome;
            this.verification = words == null ? null : Excerpt.of(words, 200);
            this.known = said.created();
            this.confirmed = said.fromCustomer();
        }
    }

    private final Ticket ticket;
    private final Optional<FixVersion> fixVersion;
    private final boolean dismissed;
    private final List<Attempt> attempts = new ArrayList<>();
    /** What somebody said after checking the fix version. */
    private @Nullable String fixChecked;

    /** Which sentence of its comment is being read. */
    private int sentenceAt;

    private ThreadReader(Ticket ticket) {
        this.ticket = ticket;
        this.fixVersion = ticket.fixVersion();
        this.dismissed = Dismissal.of(ticket);
    }

    public static List<Experience> read(Ticket ticket) {
        ThreadReader reader = new ThreadReader(ticket);
        reader.read(ticket.opening(), -REACH - 1);
        int position = 0;
        for (Comment comment : ticket.comments()) {
            if (comment.isGenerated()) {
                // What the customer says next is about the assistant's advice, and not about an earlier attempt.
                position += REACH + 1;
            } else if (!AutomatedMail.is(comment)) {
                reader.read(comment, position++);
            }
        }
        return reader.experiences();
    }

    private void read(Comment comment, int position) {
        List<String> sentences = CommentWords.sentences(comment);
        for (Action action : CommentWords.triedInVain(comment)) {
            Attempt attempt = new Attempt(action, comment, position);
            attempt.ended(Outcome.FAILURE, null, comment);
            attempts.add(attempt);
        }
        Attempt before = last();
        for (sentenceAt = 0; sentenceAt < sentences.size(); sentenceAt++) {
            read(sentences.get(sentenceAt), comment, position);
        }
        // After an agent has told of something that no rule understood, good news may be due to that.
        if (before != null
                && before.equals(last())
                && !comment.fromCustomer()
                && sentences.stream().anyMatch(CommentWords::tellsOfWork)) {
            before.overtaken = true;
        }
    }

    private void read(String sentence, Comment comment, int position) {
        Optional<Verdict> verdict = Verdict.in(sentence);
        Optional<Action> inVain = Optional.of(sentence)
                .filter(words -> comment.fromCustomer() && (verdict.isEmpty() || isBad(verdict)))
                .flatMap(Action::inVain);
        if (fixVersion.isPresent() && position >= 0 && CHECKED.matcher(sentence).find() && !isBad(verdict)) {
            fixChecked = sentence;
        } else if (inVain.isPresent()) {
            attempt(inVain.get(), comment, position).ended(Outcome.FAILURE, null, comment);
        } else if (verdict.isPresent()) {
            judged(sentence, verdict.get(), comment, position);
        } else {
            unjudged(sentence, comment, position);
        }
    }

    private void judged(String sentence, Verdict verdict, Comment comment, int position) {
        if (verdict.outcome() != Outcome.SUCCESS) {
            fixChecked = null;
        }
        String before = sentence.substring(0, verdict.start());
        Matcher cut = AFTER_ACTION.matcher(before);
        boolean twoClauses = cut.find();
        Optional<Action> action = Action.before(twoClauses ? before.substring(0, cut.start()) : before, verdict)
                // With no break, "Using X still fails" is the complaint itself and "Export works now" no action.
                .filter(found -> twoClauses
                        || verdict.causal()
                        || before.strip().matches("(?s).*(?:,|\\band(?: it)?|\\bwith|\\bit)"))
                .or(() -> twoClauses && verdict.causal()
                        ? Action.before(before.substring(cut.end()), verdict)
                        : Optional.empty())
                .or(() -> Action.in(sentence).filter(found -> found.kind() == Action.Kind.CLAIMED_FIX))
                .filter(found -> found.kind() != Action.Kind.CLAIMED_FIX || fixVersion.isEmpty())
                // "The new key fixed it" tells of the key that was renewed above.
                .filter(found -> Action.listed(found.text()).isPresent()
                        || attempts.stream()
                                .noneMatch(earlier -> earlier.outcome == Outcome.UNKNOWN
                                        && position - earlier.position <= REACH
                                        && earlier.action.isNamedIn(found.text())))
                // An imperative before a verdict is a step to reproduce.
                .filter(found -> found.kind() != Action.Kind.ADVISED || verdict.answersAction())
                .filter(found -> isReported(found, sentence, position)
                        || (verdict.causal() && verdict.words().matches("(?i).*\\b(?:help|fix|solv|resolv).*")));
        if (action.isPresent()) {
            if (believable(verdict, comment, position)) {
                attempt(action.get(), comment, position).ended(verdict.outcome(), verdict.words(), comment);
            }
        } else if (believable(verdict, comment, position)) {
            judgeEarlier(before, verdict, comment, position);
        }
    }

    /** @param subject the words before the verdict, which may say which of several actions it is about */
    private void judgeEarlier(String subject, Verdict verdict, Comment comment, int position) {
        Attempt last = attempts.stream()
                .filter(attempt ->
                        verdict.causal() && attempt.outcome == Outcome.UNKNOWN && attempt.action.isNamedIn(subject))
                .reduce((earlier, later) -> later)
                .orElse(last());
        boolean good = verdict.outcome() == Outcome.SUCCESS;
        if (last != null && last.outcome == Outcome.UNKNOWN && position - last.position <= REACH) {
            // Where a release fixed the ticket, "works now" in a later comment is about that release.
            boolean aboutRelease = fixVersion.isPresent()
                    && position != last.position
                    && !(comment.fromCustomer() && (!good || verdict.answersAction()));
            // From an agent who gives advice, "that fixes it" is a promise and no report.
            boolean promise = good
                    && last.action.kind() == Action.Kind.ADVISED
                    && !comment.fromCustomer()
                    && (position == last.position
                            || !(verdict.causal() || verdict.words().matches("(?i).*\\bconfirm.*")));
            // A bystander speaks of their own case, unless their words are about an action.
            boolean bystander = !comment.fromCustomer()
                    && !Objects.equals(comment.author(), last.comment.author())
                    && !verdict.answersAction()
                    && !verdict.words().matches("(?i).*\\b(?:confirm|verified|no (?:change|difference|effect)).*");
            boolean otherCause =
                    good && position != last.position && (last.overtaken || Verdict.disclaims(comment.body()));
            boolean far = position == last.position
                    ? sentenceAt - last.sentence >= NEARBY
                    : sentenceAt >= NEARBY && !verdict.answersAction();
            // An agent who gives advice and then says "it fails" is describing the problem.
            boolean describes = !good && position == last.position && last.action.kind() != Action.Kind.DONE;
            if (!far && !describes && !aboutRelease && !promise && !bystander && !otherCause) {
                last.ended(verdict.outcome(), verdict.words(), comment);
            }
        } else if (last != null
                && last.outcome == Outcome.SUCCESS
                && comment.fromCustomer()
                && position > last.position) {
            // The customer has the last word, on a fix that did not hold too.
            if (!good || !last.confirmed) {
                last.ended(verdict.outcome(), verdict.words(), comment);
            }
        }
    }

    private void unjudged(String sentence, Comment comment, int position) {
        Matcher cut = SEMICOLON.matcher(sentence);
        boolean measured = cut.find()
                && Verdict.MEASUREMENT.matcher(sentence.substring(cut.end())).find();
        Optional<Action> action = Action.in(measured ? sentence.substring(0, cut.start()) : sentence)
                // A reporter's imperatives are steps to reproduce, or wishes.
                .filter(found -> !comment.fromCustomer() || found.kind() != Action.Kind.ADVISED)
                .filter(found -> isReported(found, sentence, position));
        if (action.isEmpty()) {
            return;
        }
        Attempt attempt = attempt(action.get(), comment, position);
        // Where a release fixed the ticket, "the fix is to ..." tells of a change to the code, which no agent can
        // repeat.
        if (ticket.done()
                && !dismissed
                && !ticket.isConversation()
                && (measured || (action.get().kind() == Action.Kind.CLAIMED_FIX && fixVersion.isEmpty()))) {
            attempt.ended(Outcome.SUCCESS, measured ? sentence.substring(cut.end()) : null, comment);
        }
    }

    /** A description tells of the problem unless it says "tried"; advice that repeats it quotes an error message. */
    private boolean isReported(Action action, String sentence, int position) {
        return position < 0
                ? action.kind() == Action.Kind.WORKAROUND
                        || sentence.matches("(?i).*\\b(?:tried|already|no change|no difference)\\b.*")
                : action.kind() != Action.Kind.ADVISED || !ticket.description().contains(sentence);
    }

    /** Steps in one comment, with no verdict between them, are one attempt. */
    private Attempt attempt(Action action, Comment comment, int position) {
        Attempt last = last();
        if (last != null && last.position == position && last.outcome == Outcome.UNKNOWN && !comment.fromCustomer()) {
            last.action = new Action(Excerpt.of(last.action.text() + ". " + action.text(), 300), last.action.kind());
            last.sentence = sentenceAt;
            return last;
        }
        // "I cleared the cache and it worked" reports on the advice before it; it is not a second attempt.
        if (last != null
                && last.outcome == Outcome.UNKNOWN
                && comment.fromCustomer()
                && position > last.position
                && action.echoes(last.action)) {
            return last;
        }
        Attempt attempt = new Attempt(action, comment, position);
        attempt.sentence = sentenceAt;
        attempts.add(attempt);
        return attempt;
    }

    /** "Works fine" from an agent who then closes as Cannot Reproduce is no fix; nor is a description's "X works". */
    private boolean believable(Verdict verdict, Comment comment, int position) {
        if (verdict.outcome() != Outcome.SUCCESS || verdict.causal()) {
            return position >= 0 || verdict.outcome() != Outcome.SUCCESS;
        }

        // A customer's "works now" stands on a ticket that was closed for silence, but not on one that had no fault to
        // fix.
        return position >= 0 && (!dismissed || (comment.fromCustomer() && ticket.closedAs(Resolution.FIXED)));
    }

    private List<Experience> experiences() {
        List<Instant> closings = new ArrayList<>(Reopening.of(ticket).stream()
                .filter(Reopening::wasFixed)
                .map(Reopening::closed)
                .toList());
        if (ticket.closedAs(Resolution.FIXED) && !dismissed && fixVersion.isEmpty()) {
            closings.add(Instant.MAX);
        }
        List<Attempt> closedOn = closings.stream()
                .flatMap(closed -> attempts.stream()
                        .filter(attempt -> !attempt.comment.created().isAfter(closed))
                        .reduce((earlier, later) -> later)
                        .stream())
                .toList();
        List<Experience> experiences = new ArrayList<>();
        for (Attempt attempt : attempts) {
            // Advice that nobody answered teaches nothing, unless the ticket was closed as fixed on it.
            if (attempt.outcome != Outcome.UNKNOWN
                    || attempt.action.kind() == Action.Kind.WORKAROUND
                    || closedOn.contains(attempt)) {
                experiences.add(new Experience(
                        attempt.action.text(),
                        attempt.outcome,
                        attempt.verification,
                        Source.THREAD,
                        attempt.comment.idIfComment(),
                        attempt.known,
                        null));
            }
        }
        Ticket.Closure closure = ticket.closure();
        if (closure != null && fixVersion.isPresent()) {
            Outcome outcome = fixChecked == null ? Outcome.UNKNOWN : Outcome.SUCCESS;
            experiences.add(new Experience(
                    "Fixed in " + fixVersion.get().name(),
                    outcome,
                    fixChecked,
                    Source.FIX_VERSION,
                    null,
                    closure.at(),
                    null));
        } else if (closure != null && experiences.isEmpty() && !ticket.isConversation()) {
            String action = closure.resolution() == null ? "Closed" : "Closed as " + closure.resolution();
            experiences.add(new Experience(action, Outcome.UNKNOWN, null, Source.CLOSURE, null, closure.at(), null));
        }
        return experiences;
    }

    private static boolean isBad(Optional<Verdict> verdict) {
        return verdict.filter(found -> found.outcome() != Outcome.SUCCESS).isPresent();
    }

    private @Nullable Attempt last() {
        return attempts.isEmpty() ? null : attempts.get(attempts.size() - 1);
    }
}
