package dev.precedent.callback;

import dev.precedent.common.Plural;
import dev.precedent.customer.Accounts;
import dev.precedent.customer.Frustration;
import dev.precedent.release.FixedComplaint;
import dev.precedent.ticket.Party;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param id derived from the release and the customer, so that it is the same in a rebuilt ledger
 * @param sent whether its task was handed to a live outbox; in shadow mode nobody is told
 * @param task the key of its task in Jira, once that exists
 */
public record Callback(
        String id,
        String releaseId,
        String release,
        Party customer,
        List<FixedComplaint> complaints,
        Frustration frustration,
        Accounts.Value value,
        Stage stage,
        boolean sent,
        @Nullable String task) {

    public enum Stage {
        /** A guess, which waits for a person's approval. */
        PROPOSED,
        OPEN,
        DONE,
        REJECTED,
        WITHDRAWN
    }

    public double priority() {
        return frustration.level() * value.amount();
    }

    /** Why it has that priority. */
    public String reasons() {
        return "frustration %s × account value %s%s"
                .formatted(
                        frustration.inWords(),
                        Plural.amount(value.amount()),
                        value.stated() ? "" : value.amount() == 1 ? " (not known)" : " (not known, so the median)");
    }

    Callback in(Stage stage, boolean sent) {
        return new Callback(id, releaseId, release, customer, complaints, frustration, value, stage, sent, task);
    }

    Callback covering(List<FixedComplaint> remaining, Frustration now) {
        return new Callback(id, releaseId, release, customer, List.copyOf(remaining), now, value, stage, sent, task);
    }

    Callback withTask(String key) {
        return new Callback(id, releaseId, release, customer, complaints, frustration, value, stage, sent, key);
    }
}
