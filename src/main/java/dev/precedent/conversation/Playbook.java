package dev.precedent.conversation;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.common.Plural;
import dev.precedent.ledger.Ledger;
import dev.precedent.memory.Objection;
import dev.precedent.search.Likeness;
import dev.precedent.theme.Theme;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Ticket;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The answers that people gave to objections, counted by what became of the deal. They come from other customers'
 * conversations, so the assistant uses one only after a person has approved its words.
 */
@Component
public final class Playbook {
    private static final double SAME_ANSWER = 0.8;
    private static final int LONGEST = 600;
    private static final int SHORTEST = 20;
    private static final int COMPARED = 50;

    /**
     * @param moved the conversations after which the deal was won or advanced
     * @param decided those with any outcome
     */
    public record Play(
            long id, Objection objection, String answer, Theme.Standing state, int moved, int decided, int used) {
        /** The share that moved, pulled towards a half while there are few. */
        double promise() {
            return (moved + 1.0) / (decided + 2);
        }

        public String record() {
            return decided == 0
                    ? "no outcome yet"
                    : "moved the deal %d of %s".formatted(moved, Plural.of(decided, "time"));
        }
    }

    /** An answer in a transcript, and the entry that it repeats. */
    record Use(Objection objection, String answer, @Nullable Long entry) {}

    private final Ledger ledger;
    private final Likeness likeness;

    Playbook(Ledger ledger, Likeness likeness) {
        this.ledger = ledger;
        this.likeness = likeness;
    }

    /** By objection, the most promising first. */
    public List<Play> all() {
        return ledger
                .sql("""
                select p.id, p.objection, p.answer, p.state, count(case when u.moved then 1 end), count(u.moved), count(u.play_id)
                from play p left join play_use u on u.play_id = p.id group by p.id, p.objection, p.answer, p.state""")
                .query((row, n) -> new Play(
                        row.getLong(1),
                        Objection.valueOf(row.getString(2)),
                        row.getString(3),
                        Theme.Standing.valueOf(row.getString(4)),
                        row.getInt(5),
                        row.getInt(6),
                        row.getInt(7)))
                .list()
                .stream()
                .sorted(Comparator.comparing(Play::objection)
                        .thenComparing(Comparator.comparingDouble(Play::promise).reversed())
                        .thenComparingLong(Play::id))
                .toList();
    }

    /** @param answer better words for it, if there are any */
    public Play decide(long id, Theme.Standing state, @Nullable String answer) {
        ledger.update(
                "update play set state = ?, answer = coalesce(?, answer) where id = ?",
                state.name(),
                answer == null ? null : InvalidInput.requireText(answer, "answer", LONGEST),
                id);
        return all().stream()
                .filter(play -> play.id() == id)
                .findFirst()
                .orElseThrow(() -> new NotFound("There is no playbook entry " + id + "."));
    }

    /** May embed, so it comes before the transaction. The assistant's words can count for an entry, but never make one. */
    List<Use> read(Conversation conversation, Ticket transcript) {
        List<Play> known = all();
        List<Use> uses = new ArrayList<>();
        Set<Objection> open = EnumSet.noneOf(Objection.class);
        for (Utterance turn : conversation.turns()) {
            if (turn.speaker() == Utterance.Speaker.CUSTOMER) {
                open.addAll(Objection.in(turn.text()));
            } else if (turn.isHeard() && turn.text().length() >= SHORTEST) {
                String answer = Excerpt.of(Disclosure.acrossCustomers(transcript, List.of(), turn.text()), LONGEST);
                for (Objection objection : open) {
                    Optional<Long> entry = known.stream()
                            .filter(play -> play.objection() == objection)
                            .limit(COMPARED)
                            .filter(play ->
                                    answer.contains(play.answer()) || likeness.of(play.answer(), answer) >= SAME_ANSWER)
                            .max(Comparator.comparingDouble(play -> likeness.of(play.answer(), answer)))
                            .map(Play::id);
                    if (entry.isPresent() || turn.speaker() == Utterance.Speaker.AGENT) {
                        uses.add(new Use(objection, answer, entry.orElse(null)));
                    }
                }
                open.clear();
            }
        }
        return uses.stream().distinct().toList();
    }

    void count(long conversationId, List<Use> uses, Conversation.@Nullable Deal deal) {
        for (Use use : uses) {
            long entry = use.entry() != null
                    ? use.entry()
                    : ledger.count(
                            "insert into play (objection, answer, state, conversation_id) values (?, ?, 'PROPOSED', ?) returning id",
                            use.objection().name(),
                            use.answer(),
                            conversationId);
            ledger.update(
                    "insert into play_use values (?, ?, ?) on conflict do nothing",
                    entry,
                    conversationId,
                    deal == null ? null : deal.hasMoved());
        }
    }

    /** A deal is often decided weeks after the conversation. */
    void settle(long conversationId, Conversation.Deal deal) {
        ledger.update("update play_use set moved = ? where conversation_id = ?", deal.hasMoved(), conversationId);
    }
}
