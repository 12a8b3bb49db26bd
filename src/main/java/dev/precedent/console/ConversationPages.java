package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.ConversationController;
import dev.precedent.api.Reach;
import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.conversation.Briefing;
import dev.precedent.conversation.Briefings;
import dev.precedent.conversation.Conversation;
import dev.precedent.conversation.ConversationStore;
import dev.precedent.conversation.Conversations;
import dev.precedent.conversation.Endings;
import dev.precedent.conversation.Utterance;
import dev.precedent.customer.Customers;
import dev.precedent.memory.Memory;
import dev.precedent.memory.MemoryRecall;
import dev.precedent.memory.Remembered;
import dev.precedent.theme.Complaints;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import dev.precedent.voice.VoiceSettings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@ConditionalOnWebApplication
public class ConversationPages {
    public record Listing(Slice<Conversation> conversations, boolean assistant) {}

    /**
     * @param notice the recording notice, if voice is set up
     * @param learned what memory has read from it, once it has ended
     */
    public record Talk(
            Conversation conversation,
            Briefing briefing,
            boolean assistant,
            @Nullable String notice,
            @Nullable Callback callback,
            List<Remembered> learned,
            List<Complaints.Tag> themes,
            boolean learning) {}

    private final Pages pages;
    private final ConversationStore store;
    private final Conversations conversations;
    private final Briefings briefings;
    private final CallbackStore callbacks;
    private final Customers customers;
    private final MemoryRecall recall;
    private final Tickets tickets;
    private final Complaints complaints;
    private final VoiceSettings voice;
    private final Reach reach;
    private final ConversationController api;

    ConversationPages(
            Pages pages,
            ConversationStore store,
            Conversations conversations,
            Briefings briefings,
            CallbackStore callbacks,
            Customers customers,
            MemoryRecall recall,
            Tickets tickets,
            Complaints complaints,
            VoiceSettings voice,
            Reach reach,
            ConversationController api) {
        this.pages = pages;
        this.store = store;
        this.conversations = conversations;
        this.briefings = briefings;
        this.callbacks = callbacks;
        this.customers = customers;
        this.recall = recall;
        this.tickets = tickets;
        this.complaints = complaints;
        this.voice = voice;
        this.reach = reach;
        this.api = api;
    }

    @GetMapping("/conversations")
    @Needs(Ability.READ)
    ResponseEntity<String> list(@RequestParam(defaultValue = "1") int page) {
        return pages.show(
                "conversations", new Listing(Slice.of(store.count(), page, store::page), conversations.hasAssistant()));
    }

    @PostMapping("/conversations")
    @Needs(Ability.WORK)
    ResponseEntity<String> start(
            @RequestParam(required = false) Conversation.@Nullable Purpose mode,
            @RequestParam(required = false) @Nullable String customer,
            @RequestParam(required = false) @Nullable String callback,
            @RequestParam(defaultValue = "false") boolean forget) {
        try {
            // In a form, a name that nobody has is a slip far more often than a new customer.
            String known = customer == null || mode == Conversation.Purpose.SALES
                    ? customer
                    : reach.known(customer).id();
            return Pages.go("/conversations/"
                    + api.start(new ConversationController.StartRequest(mode, known, callback, !forget))
                            .id());
        } catch (InvalidInput | NotFound e) {
            return pages.fail(callback == null ? "/conversations" : "/callbacks", String.valueOf(e.getMessage()));
        }
    }

    @GetMapping("/conversations/{id}")
    @Needs(Ability.READ)
    ResponseEntity<String> conversation(@PathVariable long id) {
        Conversation conversation = store.require(id);
        Optional<StoredTicket> transcript = tickets.find(conversation.key());
        List<Remembered> learned = transcript.isEmpty()
                ? List.of()
                : recall.timeline(customers.of(conversation.customer())).stream()
                        .filter(found -> found.memory().source().name().equals(conversation.key())
                                && found.memory().type() != Memory.Type.TURN)
                        .toList();
        return pages.show(
                "conversation",
                new Talk(
                        conversation,
                        briefings.forStaff(conversation),
                        conversations.hasAssistant(),
                        voice.isSet() ? voice.notice() : null,
                        Optional.ofNullable(conversation.callback())
                                .flatMap(callbacks::find)
                                .orElse(null),
                        learned,
                        transcript.map(stored -> complaints.tags(stored.id())).orElse(List.of()),
                        conversation.isRemembered() && transcript.isEmpty()));
    }

    @PostMapping("/conversations/{id}/turns")
    @Needs(Ability.WORK)
    ResponseEntity<String> say(
            @PathVariable long id,
            @RequestParam(defaultValue = "") String text,
            @RequestParam Utterance.Speaker speaker) {
        String degraded = api.say(id, new ConversationController.TurnRequest(text, speaker, true))
                .degraded();
        return degraded == null
                ? Pages.go("/conversations/" + id)
                : pages.fail(
                        "/conversations/" + id, "The assistant has no answer, so please take over: " + degraded + ".");
    }

    /** What stands in the text box is kept too, since people write their notes and then press "End". */
    @PostMapping("/conversations/{id}/end")
    @Needs(Ability.WORK)
    ResponseEntity<String> end(
            @PathVariable long id,
            @RequestParam(defaultValue = "") String text,
            @RequestParam(defaultValue = "note") Utterance.Speaker speaker,
            @RequestParam(required = false) CallResult.@Nullable Kind result,
            @RequestParam(required = false) Conversation.@Nullable Deal deal) {
        return pages.act("/conversations/" + id, () -> {
            if (!text.isBlank()) {
                api.say(id, new ConversationController.TurnRequest(text, speaker, false));
            }
            api.end(id, new Endings.Stated(result, deal));
            return "The conversation has ended.";
        });
    }
}
