package dev.precedent.advice;

import dev.precedent.fix.SameFix;
import dev.precedent.ledger.Ledger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The numbers of a note's actions. A note is edited in place and its order changes, so a number stays with its action. */
@Component
final class NoteItems {
    /** @param action null once it may no longer be named */
    record Item(int number, @Nullable String action, boolean used) {}

    /** The items while a note is laid out. */
    static final class Numbering {
        private final List<Item> items;
        private final Set<Integer> shown = new HashSet<>();
        private final SameFix same;

        private Numbering(List<Item> items, SameFix same) {
            this.items = new ArrayList<>(items);
            this.same = same;
        }

        /** @param wordings the first is the one that the note shows */
        int of(List<String> wordings) {
            Item item = items.stream()
                    .filter(known -> !shown.contains(known.number()) && isAmong(known, wordings))
                    .min(Comparator.comparing(known -> !wordings.contains(known.action())))
                    .orElseGet(() -> {
                        items.add(new Item(items.size() + 1, wordings.get(0), false));
                        return items.get(items.size() - 1);
                    });
            if (!item.used()) {
                items.set(item.number() - 1, new Item(item.number(), wordings.get(0), false));
            }
            shown.add(item.number());
            return item.number();
        }

        /** An agent may still be trying an action that has dropped out of the note, but not quote one whose source is gone. */
        List<Item> items(Evidence evidence) {
            List<String> known = evidence.fixes().stream()
                    .flatMap(fix -> fix.wordings().stream())
                    .toList();
            return items.stream()
                    .map(item -> item.used()
                                    || shown.contains(item.number())
                                    || (item.action() != null && known.contains(item.action()))
                            ? item
                            : new Item(item.number(), null, false))
                    .toList();
        }

        private boolean isAmong(Item item, List<String> wordings) {
            String action = item.action();
            return action != null && wordings.stream().anyMatch(wording -> same.test(wording, action));
        }
    }

    private final Ledger ledger;
    private final SameFix same;

    NoteItems(Ledger ledger, SameFix same) {
        this.ledger = ledger;
        this.same = same;
    }

    Numbering numbering(long ticketId) {
        return new Numbering(of(ticketId), same);
    }

    List<Item> of(long ticketId) {
        return ledger.sql("select number, action, used from note_item where ticket_id = ? order by number")
                .param(ticketId)
                .query((row, n) -> new Item(row.getInt(1), row.getString(2), row.getBoolean(3)))
                .list();
    }

    void put(long ticketId, List<Item> items) {
        items.forEach(item -> ledger.update(
                "insert into note_item values (?, ?, ?, false) on conflict (ticket_id, number) do update set action = excluded.action where not note_item.used",
                ticketId,
                item.number(),
                item.action()));
    }

    void use(long ticketId, int number) {
        ledger.update("update note_item set used = true where ticket_id = ? and number = ?", ticketId, number);
    }

    void withdraw(long ticketId) {
        ledger.update("update note_item set action = null where ticket_id = ? and not used", ticketId);
    }
}
