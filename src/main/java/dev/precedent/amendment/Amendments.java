package dev.precedent.amendment;

import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Ticket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The amendments in the ledger. They name a memory by an id that follows from its words, and so outlive its row. */
@Component
public final class Amendments {
    private static final int IDS_AT_ONCE = 500;

    /**
     * A memory that was read from a thread.
     *
     * @param commentId null for the description
     * @param kind only a memory of the same kind can take its place
     */
    public record Derived(String id, @Nullable String commentId, String kind) {}

    private final Ledger ledger;

    public Amendments(Ledger ledger) {
        this.ledger = ledger;
    }

    /** @param ticketId the ticket with which the amendment is to be deleted, if the memory is from one */
    public void add(String memoryId, @Nullable Long ticketId, Amendment amendment) {
        ledger.update(
                "insert into amendment (memory_id, ticket_id, body) values (?, ?, ?)",
                memoryId,
                ticketId,
                Json.write(amendment));
    }

    public History of(String memoryId) {
        return of(List.of(memoryId)).getOrDefault(memoryId, History.NONE);
    }

    /** The histories of those memories that have one. */
    public Map<String, History> of(List<String> memoryIds) {
        Map<String, List<Amendment>> found = new HashMap<>();
        for (int from = 0; from < memoryIds.size(); from += IDS_AT_ONCE) {
            ledger.sql("select memory_id, body from amendment where memory_id in (:ids) order by id")
                    .param("ids", memoryIds.subList(from, Math.min(memoryIds.size(), from + IDS_AT_ONCE)))
                    .query((row, n) -> Map.entry(row.getString(1), Json.read(row.getString(2), Amendment.class)))
                    .list()
                    .forEach(row -> found.computeIfAbsent(row.getKey(), id -> new ArrayList<>())
                            .add(row.getValue()));
        }
        return found.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, entry -> new History(List.copyOf(entry.getValue()))));
    }

    /**
     * When a thread is read again, an edit or a better reader may word a memory differently. Its amendments then pass
     * to the new memory from the same comment.
     *
     * @return the ids of corrected or annotated memories that have no heir, and must be kept while their comment is there
     */
    public Set<String> carryOver(Ticket ticket, List<Derived> before, List<Derived> now) {
        List<Derived> lost = before.stream()
                .filter(old -> now.stream().noneMatch(fresh -> fresh.id().equals(old.id())))
                .toList();
        List<Derived> heirs = new ArrayList<>(now);
        heirs.removeIf(fresh -> before.stream().anyMatch(old -> old.id().equals(fresh.id())));
        Map<String, History> histories = of(lost.stream().map(Derived::id).toList());
        Set<String> kept = new HashSet<>();
        for (Derived old : lost) {
            Optional<Derived> heir = heirs.stream()
                    .filter(fresh ->
                            fresh.kind().equals(old.kind()) && Objects.equals(fresh.commentId(), old.commentId()))
                    .findFirst();
            heir.ifPresent(heirs::remove);
            History history = histories.get(old.id());
            if (history != null && heir.isPresent()) {
                ledger.update(
                        "update amendment set memory_id = ? where memory_id = ?",
                        heir.get().id(),
                        old.id());
            } else if (history != null
                    && (history.lastCorrection().isPresent()
                            || !history.annotations(false).isEmpty())
                    && holds(ticket, old.commentId())) {
                kept.add(old.id());
            }
        }
        return kept;
    }

    private static boolean holds(Ticket ticket, @Nullable String commentId) {
        return !ticket.restricted()
                && (commentId == null
                        || ticket.comments().stream()
                                .anyMatch(comment -> comment.id().equals(commentId)));
    }
}
