package dev.precedent.experience;

import dev.precedent.common.Hashes;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One answer or action, and its outcome. The problem is that of the ticket it belongs to.
 *
 * @param verification the words that show the outcome
 * @param commentId the comment that names the action, if one does
 * @param known when the outcome became known
 * @param by the person whose word it is, where that is known
 */
public record Experience(
        String action,
        Outcome outcome,
        @Nullable String verification,
        Source source,
        @Nullable String commentId,
        Instant known,
        @Nullable String by) {

    public static final String ID_PREFIX = "e";

    /** The verification of an answer that the thread bears out, though too faintly to say that it worked. */
    public static final String SEEMS_CONFIRMED = "the thread suggests that it worked";

    public enum Source {
        /** Stated by a person, through the API. */
        RECORDED,
        /** The same, in words that are for agents only. */
        NOTED,
        /** Stated by an agent, in a comment such as "/precedent worked 1". */
        COMMAND,
        /** What a customer said when called back about a release. */
        CALLBACK,
        /** Put right by a person. */
        CORRECTED,
        /** Quoted from the thread by the fitted readers. */
        THREAD,
        /** Quoted from the thread by the language model. */
        MODEL,
        /** The ticket was reopened after this action. */
        REOPENING,
        /** The ticket was fixed in a numbered version. */
        FIX_VERSION,
        /** The ticket was closed and the thread names no action. This is a record, never advice. */
        CLOSURE
    }

    /** Whether it is something that an agent could do again. */
    public boolean isAttempt() {
        return source != Source.FIX_VERSION && source != Source.CLOSURE;
    }

    /** Whether it is an attempt that is not known to have failed. */
    public boolean isAnswer() {
        return isAttempt() && outcome != Outcome.FAILURE;
    }

    /** Whether its words are quoted from the thread. */
    public boolean isQuoted() {
        return source == Source.THREAD || source == Source.MODEL;
    }

    public boolean isPersonsWord() {
        return isKept() || source == Source.COMMAND || source == Source.CORRECTED;
    }

    /** Whether this, which became known later, replaces an earlier word on the same action and ticket. */
    public boolean overrules(Experience earlier) {
        return isPersonsWord()
                || source == Source.REOPENING
                || (!earlier.isPersonsWord() && outcome != Outcome.UNKNOWN);
    }

    /** Derived from the content, so that reading a thread twice changes nothing. */
    public String id(long ticketId) {
        return ID_PREFIX + Hashes.of(Long.toString(ticketId), kind(), action.toLowerCase(Locale.ROOT));
    }

    /** The two readers read the same things, and a person records an action once. */
    String kind() {
        return (source == Source.MODEL ? Source.THREAD : source == Source.NOTED ? Source.RECORDED : source).name();
    }

    /** Whether it stays when the thread is read again. */
    boolean isKept() {
        return source == Source.RECORDED || source == Source.NOTED || source == Source.CALLBACK;
    }
}
