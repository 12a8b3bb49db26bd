package dev.precedent.conversation;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.precedent.memory.Memory;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What memory holds for one conversation.
 *
 * @param opening the first words to the customer
 */
public record Briefing(String opening, List<Item> items) {
    /** In the order in which they are shown. */
    public enum Kind {
        COMPLAINT("Their complaint"),
        CONFLICT("Conflict"),
        OBJECTION("Objections they raised"),
        PLAY("Playbook"),
        FAILED("Already failed"),
        SUGGESTION("Worked on similar tickets"),
        WORKED("Worked for them"),
        FACT("Facts"),
        PROMISE("Open promises"),
        POLICY("Decisions"),
        TURN("Last turns"),
        BRIEF("Brief");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** @param internal whether it is for the desk's own people; the assistant is never shown such an item */
    public record Item(
            Kind kind,
            String text,
            List<String> sources,
            boolean internal,
            @JsonIgnore List<Citation> tickets) {
        static Item shareable(Kind kind, String text, List<Memory.Source> sources) {
            return new Item(
                    kind,
                    text,
                    sources.stream().map(Memory.Source::name).distinct().toList(),
                    false,
                    sources.stream()
                            .flatMap(source -> Stream.ofNullable(source.ticket()))
                            .toList());
        }

        static Item cited(Kind kind, String text, List<Citation> tickets, boolean internal) {
            return new Item(kind, text, tickets.stream().map(Citation::key).toList(), internal, tickets);
        }
    }

    /** Without a source that a person typed, which may be anything. */
    public Briefing forCustomer() {
        return new Briefing(
                opening,
                items.stream()
                        .filter(item -> !item.internal())
                        .map(item -> Item.cited(item.kind(), item.text(), item.tickets(), false))
                        .toList());
    }

    public List<Item> of(Kind kind) {
        return items.stream().filter(item -> item.kind() == kind).toList();
    }

    /** What a person should say or keep to, in order. */
    public List<String> talkingPoints(Conversation.Purpose mode) {
        List<String> points = new ArrayList<>(List.of("Open with: " + opening));
        of(Kind.CONFLICT).forEach(item -> points.add("Ask: " + item.text()));
        of(Kind.FAILED).forEach(item -> points.add("Do not suggest again: " + item.text()));
        of(Kind.PROMISE).forEach(item -> points.add("Still open: " + item.text()));
        of(Kind.SUGGESTION).stream().limit(2).forEach(item -> points.add("Consider: " + item.text()));
        of(Kind.OBJECTION).stream().limit(3).forEach(item -> points.add("Expect: " + item.text()));
        of(Kind.PLAY).stream().limit(3).forEach(item -> points.add(item.text()));
        points.add(
                switch (mode) {
                    case SUPPORT -> "Note what they have tried, and what came of it.";
                    case SALES -> "Agree on a next step, and note what became of the deal.";
                    case FOLLOW_UP -> "Count it as fixed only if they say that it works.";
                });
        return points;
    }
}
