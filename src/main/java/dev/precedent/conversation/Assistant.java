package dev.precedent.conversation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Json;
import dev.precedent.customer.Customers;
import dev.precedent.fix.Fix;
import dev.precedent.fix.SameFix;
import dev.precedent.fix.Setbacks;
import dev.precedent.model.Answer;
import dev.precedent.model.Asker;
import dev.precedent.model.Material;
import dev.precedent.model.Question;
import dev.precedent.ticket.Citation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Words a reply to the customer. The model is shown only what the customer may be told, so it has nothing to let slip. */
@Component
final class Assistant {
    private static final int LONGEST_ANSWER = 300;
    private static final int RECENT = 10;

    record Said(String reply) {}

    private final Map<Conversation.Purpose, Question.Form<Said>> forms = Stream.of(Conversation.Purpose.values())
            .collect(toMap(
                    mode -> mode,
                    mode -> new Question.Form<>(
                            "talk-" + mode.title().toLowerCase(Locale.ROOT), "reply", Said.class, LONGEST_ANSWER)));
    private final Asker asker;
    private final Briefings briefings;
    private final Customers customers;
    private final Setbacks setbacks;
    private final SameFix same;

    Assistant(Asker asker, Briefings briefings, Customers customers, Setbacks setbacks, SameFix same) {
        this.asker = asker;
        this.briefings = briefings;
        this.customers = customers;
        this.setbacks = setbacks;
        this.same = same;
    }

    Answer<Said> reply(Conversation conversation) {
        Briefing briefing = briefings.forCustomer(conversation).forCustomer();
        List<String> failed = conversation.memory()
                ? setbacks.of(customers.of(conversation.customer())).stream()
                        .map(Fix::action)
                        .toList()
                : List.of();
        ReplyChecks checks = new ReplyChecks(conversation, briefing, failed, same);
        return asker.ask(new Question<>(
                requireNonNull(forms.get(conversation.mode())),
                room -> material(conversation, briefing, room),
                briefing.items().stream()
                        .flatMap(item -> item.tickets().stream())
                        .map(Citation::id)
                        .toList(),
                true,
                false,
                said -> checks.objection(said.reply())));
    }

    /** The customer's last words get a quarter of the room; everything else shares the rest. */
    private static ObjectNode material(Conversation conversation, Briefing briefing, int room) {
        List<Utterance> heard =
                conversation.turns().stream().filter(Utterance::isHeard).toList();
        List<Utterance> recent = heard.subList(Math.max(0, heard.size() - RECENT), heard.size());
        List<String> all = Stream.concat(
                        briefing.items().stream().map(Briefing.Item::text),
                        recent.stream().map(Utterance::text))
                .toList();
        int each = IntStream.iterate(1000, limit -> limit > 60, limit -> limit * 3 / 4)
                .filter(limit -> all.stream()
                                .mapToInt(text -> Math.min(limit, text.length()) + 20)
                                .sum()
                        <= room * 3 / 4)
                .findFirst()
                .orElse(60);
        ObjectNode material = Json.object();
        ObjectNode memory = material.putObject("memory");
        briefing.items()
                .forEach(item -> memory.withArrayProperty(item.kind().name().toLowerCase(Locale.ROOT))
                        .add(Material.of(item.text(), each)));
        ArrayNode turns = material.putArray("conversation");
        for (int at = 0; at < recent.size(); at++) {
            Utterance turn = recent.get(at);
            turns.addObject()
                    .put("from", turn.speaker() == Utterance.Speaker.CUSTOMER ? "customer" : "you")
                    .put("text", Material.of(turn.text(), at == recent.size() - 1 ? Math.max(each, room / 4) : each));
        }
        return material;
    }
}
