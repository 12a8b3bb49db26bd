package dev.precedent.erasure;

import java.time.Instant;
import java.util.List;

/**
 * What an erasure removed. It does not name the customer, so it can be kept.
 *
 * @param comments theirs on other customers' tickets
 * @param notes on other customers' tickets, which drew on theirs and are written again
 * @param tasks callback tasks that are being deleted from Jira
 * @param messages kept payloads in the inbox and outbox
 * @param namesakes the ids of other customers with the same name, who were left alone
 * @param remaining what the hub cannot reach
 */
public record Receipt(
        String id,
        Instant erased,
        int tickets,
        int comments,
        long experiences,
        int memories,
        int conversations,
        int callbacks,
        int prompts,
        int notes,
        int tasks,
        int messages,
        List<String> namesakes,
        List<String> remaining) {
    boolean isEmpty() {
        return tickets + comments + memories + conversations + callbacks + messages == 0;
    }
}
