package dev.precedent.callback;

import dev.precedent.common.Plural;
import dev.precedent.customer.Accounts;
import dev.precedent.customer.Frustration;
import dev.precedent.release.FixedComplaint;
import dev.precedent.ticket.Party;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One customer to tell about one release.
 *
 * @param id derived from the release and the customer, so that it is the same in a rebuilt ledger
 * @param complaints those that are certain, or that a person has approved
 * @param guesses those that wait for approval; a task never mentions them
 */
public record Callback(
        String id,
        String releaseId,
        String release,
        Party customer,
        List<FixedComplaint> complaints,
        List<FixedComplaint> guesses,
        Priority priority,
        Progress progress) {

    public enum Stage {
        /** A guess, which waits for a person's approval. */
        PROPOSED,
        OPEN,
        DONE,
        REJECTED,
        WITHDRAWN
    }

    /** Frustration × account value. */
    public record Priority(Frustration frustration, Accounts.Value value) {
        public double score() {
            return frustration.level() * value.amount();
        }

        public String reasons() {
            return "frustration %s × account value %s%s"
                    .formatted(
                            frustration.inWords(),
                            Plural.amount(value.amount()),
                            value.stated() ? "" : value.amount() == 1 ? " (not known)" : " (not known, so the median)");
        }
    }

    /**
     * @param sent whether its task was handed to a live outbox; in shadow mode nobody is told
     * @param task the key of its task in Jira, once that exists
     * @param withdrawal why the customer must not be told, or should not have been
     */
    public record Progress(
            Stage stage,
            boolean sent,
            @Nullable String task,
            @Nullable Party owner,
            @Nullable LocalDate due,
            @Nullable CallResult result,
            @Nullable String withdrawal) {
        static Progress at(Stage stage) {
            return new Progress(stage, false, null, null, null, null, null);
        }

        Progress opened(boolean live, @Nullable Party owner, LocalDate due) {
            return new Progress(Stage.OPEN, live || task != null, task, owner, due, null, null);
        }

        Progress in(Stage stage, @Nullable CallResult result, @Nullable String withdrawal) {
            return new Progress(stage, sent, task, owner, due, result, withdrawal);
        }

        Progress withTask(@Nullable String key) {
            return new Progress(stage, key != null, key, owner, due, result, withdrawal);
        }
    }

    public Stage stage() {
        return progress.stage();
    }

    /** Whether somebody has spoken to the customer, or closed the task without saying that they could not. */
    public boolean isTold() {
        CallResult result = progress.result();
        return stage() == Stage.DONE && result != null && result.kind() != CallResult.Kind.NOT_REACHED;
    }

    /** Whether the customer may be told now: it is open, or was closed without reaching them. */
    public boolean isCallable() {
        return progress.withdrawal() == null && (stage() == Stage.OPEN || (stage() == Stage.DONE && !isTold()));
    }

    /** The tickets that it is about: its guesses, while it has nothing better. */
    public List<FixedComplaint> subjects() {
        return complaints.isEmpty() ? guesses : complaints;
    }

    Callback with(Progress now) {
        return new Callback(id, releaseId, release, customer, complaints, guesses, priority, now);
    }

    Callback covering(List<FixedComplaint> sure, List<FixedComplaint> guessed, Priority now) {
        return new Callback(id, releaseId, release, customer, List.copyOf(sure), List.copyOf(guessed), now, progress);
    }
}
