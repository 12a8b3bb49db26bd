package dev.precedent.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.common.Times;
import dev.precedent.conversation.Briefing;
import dev.precedent.conversation.Briefings;
import dev.precedent.conversation.Conversation;
import dev.precedent.conversation.ConversationStore;
import dev.precedent.conversation.Conversations;
import dev.precedent.conversation.Endings;
import dev.precedent.conversation.Utterance;
import dev.precedent.customer.Customer;
import dev.precedent.security.Callers;
import dev.precedent.ticket.Party;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
public class ConversationController {
    private static final int PAGE = 100;

    public record StartRequest(
            Conversation.@Nullable Purpose mode,
            @Nullable String customer,
            @Nullable String callback,
            @Nullable Boolean memory) {}

    /** @param reply false to keep the assistant silent */
    public record TurnRequest(
            String text,
            Utterance.@Nullable Speaker speaker,
            @Nullable Boolean reply) {}

    public record TranscriptTurn(
            Utterance.Speaker speaker,
            String text,
            @Nullable Instant at,
            @Nullable String by) {}

    /** @param id the phone system's own */
    public record TranscriptRequest(
            @Nullable String id,
            Conversation.@Nullable Purpose mode,
            @Nullable String customer,
            @Nullable String callback,
            @Nullable Instant started,
            List<TranscriptTurn> turns,
            CallResult.@Nullable Kind result,
            Conversation.@Nullable Deal deal) {
        public TranscriptRequest {
            if (turns == null
                    || (turns.isEmpty() && result == null)
                    || turns.size() > Conversation.MOST_TURNS
                    || turns.stream().anyMatch(Objects::isNull)) {
                throw new InvalidInput(
                        "turns is required, as a list of 1 to " + Conversation.MOST_TURNS + " of {speaker, text, at?}");
            }
        }
    }

    /** @param ticket the key under which memory holds it, once it has ended */
    public record ConversationView(
            long id,
            Conversation.Purpose mode,
            String customer,
            boolean memory,
            @Nullable String callback,
            Instant started,
            List<Utterance> turns,
            Conversation.@Nullable Ending ending,
            @Nullable String ticket,
            List<Briefing.Item> recalled,
            List<String> talkingPoints) {}

    public record ConversationList(List<ConversationView> conversations) {}

    /** @param reply absent without a language model, or where none was asked for */
    public record TurnReply(
            @Nullable String reply,
            @Nullable String degraded,
            @JsonUnwrapped ConversationView conversation) {}

    private final Conversations conversations;
    private final ConversationStore store;
    private final Endings endings;
    private final Briefings briefings;
    private final CallbackStore callbacks;
    private final Reach reach;
    private final Clock clock;

    ConversationController(
            Conversations conversations,
            ConversationStore store,
            Endings endings,
            Briefings briefings,
            CallbackStore callbacks,
            Reach reach,
            Clock clock) {
        this.conversations = conversations;
        this.store = store;
        this.endings = endings;
        this.briefings = briefings;
        this.callbacks = callbacks;
        this.reach = reach;
        this.clock = clock;
    }

    @PostMapping("/conversations")
    @ResponseStatus(HttpStatus.CREATED)
    @Needs(value = Ability.WORK_OWN, audit = "Started a conversation", slow = true)
    public ConversationView start(@RequestBody StartRequest request) {
        Conversation.Purpose mode = mode(request.mode(), request.callback());
        Party customer = customer(request.customer(), request.callback());
        boolean memory = requireNonNullElse(request.memory(), true);
        String by = Callers.current().name();
        return view(
                request.callback() == null
                        ? conversations.start(mode, customer, memory, by)
                        : conversations.followUp(request.callback(), memory, by));
    }

    @GetMapping("/conversations")
    @Needs(Ability.READ)
    public ConversationList list(@RequestParam(required = false) @Nullable Long before) {
        return new ConversationList(store.list(requireNonNullElse(before, Long.MAX_VALUE), PAGE).stream()
                .map(found -> view(found, List.of(), List.of(), List.of()))
                .toList());
    }

    @GetMapping("/conversations/{id}")
    @Needs(Ability.READ_OWN)
    public ConversationView get(@PathVariable long id) {
        return view(reach.conversation(id));
    }

    @PostMapping("/conversations/{id}/turns")
    @Needs(value = Ability.WORK_OWN, audit = "Added to a conversation", slow = true)
    public TurnReply say(@PathVariable long id, @RequestBody TurnRequest request) {
        reach.conversation(id);
        Utterance.Speaker speaker = requireNonNullElse(request.speaker(), Utterance.Speaker.CUSTOMER);
        Conversations.Exchange exchange = conversations.say(
                id,
                utterance(speaker, request.text(), clock.instant(), null),
                requireNonNullElse(request.reply(), true));
        return new TurnReply(
                exchange.reply(),
                exchange.degraded() != null && Callers.current().isBound()
                        ? "the language model gave no usable answer"
                        : exchange.degraded(),
                view(exchange.conversation()));
    }

    @PostMapping("/conversations/{id}/end")
    @Needs(value = Ability.WORK_OWN, audit = "Ended a conversation", slow = true)
    public ConversationView end(@PathVariable long id, @RequestBody(required = false) Endings.@Nullable Stated stated) {
        reach.conversation(id);
        if (stated != null && stated.deal() != null) {
            Callers.current().require(Ability.WORK);
        }
        return view(endings.end(
                id,
                requireNonNullElse(stated, Endings.Stated.NOTHING),
                Callers.current().name()));
    }

    @PostMapping("/transcripts")
    @ResponseStatus(HttpStatus.CREATED)
    @Needs(value = Ability.WORK, audit = "Posted a transcript", slow = true)
    public ConversationView post(@RequestBody TranscriptRequest request) {
        Conversation.Purpose mode = mode(request.mode(), request.callback());
        Party customer = customer(request.customer(), request.callback());
        Instant started = Stream.concat(
                        Stream.of(request.started()), request.turns().stream().map(TranscriptTurn::at))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> clock.instant().minusMillis(request.turns().size()));
        List<Utterance> turns = new ArrayList<>();
        Instant last = started;
        for (TranscriptTurn turn : request.turns()) {
            // The order of the list stands, whatever the times say.
            last = Collections.max(List.of(last.plusMillis(1), requireNonNullElse(turn.at(), last)));
            turns.add(utterance(turn.speaker(), turn.text(), last, turn.by()));
        }
        String id = request.id() == null
                ? Hashes.of(Json.write(request), Times.day(started))
                : InvalidInput.requireName(request.id(), "id");
        Conversation heard = new Conversation(
                0,
                mode,
                customer,
                true,
                request.callback(),
                started,
                Callers.current().name(),
                null,
                turns,
                null);
        Conversation stored = endings.post(id, heard, new Endings.Stated(request.result(), request.deal()));
        return view(stored, stored.turns(), List.of(), List.of());
    }

    /** A bound caller is a program that faces the customer, so it cannot speak as a person of the desk. */
    private static Utterance utterance(Utterance.Speaker speaker, String text, Instant at, @Nullable String by) {
        boolean staff = speaker == Utterance.Speaker.AGENT || speaker == Utterance.Speaker.NOTE;
        if (staff) {
            Callers.current().require(Ability.WORK);
        }
        return new Utterance(speaker, text, at, staff ? Callers.current().signing(by) : null);
    }

    private static Conversation.Purpose mode(Conversation.@Nullable Purpose given, @Nullable String callback) {
        Conversation.Purpose mode = requireNonNullElse(
                given, callback == null ? Conversation.Purpose.SUPPORT : Conversation.Purpose.FOLLOW_UP);
        if ((mode == Conversation.Purpose.FOLLOW_UP) != (callback != null)) {
            throw new InvalidInput("a follow_up needs a callback, and no other mode has one");
        }
        return mode;
    }

    private Party customer(@Nullable String named, @Nullable String callback) {
        Optional<Customer> customer = reach.customer(named);
        if (callback == null) {
            return customer.map(found -> new Party(found.id(), found.name()))
                    .orElseThrow(() -> new InvalidInput("customer is required"));
        }
        return callbacks
                .find(callback)
                .map(Callback::customer)
                .filter(theirs -> customer.isEmpty() || customer.get().ids().contains(theirs.id()))
                .orElseThrow(() -> new NotFound("There is no callback " + Excerpt.of(callback, 40)
                        + (customer.isEmpty() ? "." : " for this customer.")));
    }

    private ConversationView view(Conversation conversation) {
        boolean bound = Callers.current().isBound();
        Briefing briefing =
                bound ? briefings.forCustomer(conversation).forCustomer() : briefings.forStaff(conversation);
        return view(
                conversation,
                conversation.turns().stream()
                        .filter(turn -> turn.isHeard() || !bound)
                        .toList(),
                briefing.items(),
                briefing.talkingPoints(conversation.mode()));
    }

    private static ConversationView view(
            Conversation conversation, List<Utterance> turns, List<Briefing.Item> recalled, List<String> points) {
        boolean bound = Callers.current().isBound();
        Conversation.Ending ending = conversation.ending();
        return new ConversationView(
                conversation.id(),
                conversation.mode(),
                conversation.customer().id(),
                conversation.memory(),
                conversation.callback(),
                conversation.started(),
                turns,
                bound && ending != null ? new Conversation.Ending(ending.at(), ending.result(), null) : ending,
                conversation.isRemembered() ? conversation.key() : null,
                recalled,
                points);
    }
}
