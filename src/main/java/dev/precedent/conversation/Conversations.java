package dev.precedent.conversation;

import dev.precedent.callback.Callback;
import dev.precedent.common.Excerpt;
import dev.precedent.model.Answer;
import dev.precedent.model.LlmSettings;
import dev.precedent.ticket.Party;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts conversations and carries them on. Without a language model, a person speaks and the hub only listens. */
@Component
public final class Conversations {
    private static final String NO_ANSWER =
            "Sorry, I cannot answer that just now. Your message is saved; for anything urgent, please contact the support team directly.";
    private static final String TAKEN_BACK =
            "I am sorry: the fix that I mentioned has been withdrawn, so please do not rely on it. Your message is saved for the support team.";

    /** @param degraded why the model gave no reply of its own */
    public record Exchange(
            Conversation conversation,
            @Nullable String reply,
            @Nullable String degraded) {}

    private final ConversationStore store;
    private final Briefings briefings;
    private final Assistant assistant;
    private final FollowUps followUps;
    private final LlmSettings model;
    private final Clock clock;

    Conversations(
            ConversationStore store,
            Briefings briefings,
            Assistant assistant,
            FollowUps followUps,
            LlmSettings model,
            Clock clock) {
        this.store = store;
        this.briefings = briefings;
        this.assistant = assistant;
        this.followUps = followUps;
        this.model = model;
        this.clock = clock;
    }

    public boolean hasAssistant() {
        return model.isSet();
    }

    public Conversation start(Conversation.Purpose mode, Party customer, boolean memory, String by) {
        return open(new Conversation(0, mode, customer, memory, null, clock.instant(), by, null, List.of(), null));
    }

    /** If one is under way about this callback, it is that one, so that two people do not call at once. */
    public Conversation followUp(String callbackId, boolean memory, String by) {
        Callback callback = followUps.callable(callbackId);
        return store.about(callbackId)
                .orElseGet(() -> open(new Conversation(
                        0,
                        Conversation.Purpose.FOLLOW_UP,
                        callback.customer(),
                        memory,
                        callbackId,
                        clock.instant(),
                        by,
                        null,
                        List.of(),
                        null)));
    }

    /** The turn is stored before the model is asked. Only a customer's turn is answered. */
    public Exchange say(long id, Utterance turn, boolean answer) {
        Conversation conversation = store.change(id, now -> now.with(turn));
        if (!answer || !model.isSet() || turn.speaker() != Utterance.Speaker.CUSTOMER) {
            return new Exchange(conversation, null, null);
        }
        if (conversation.callback() != null && followUps.isWithdrawn(conversation.callback())) {
            return replied(id, TAKEN_BACK, null);
        }
        Answer<Assistant.Said> said = assistant.reply(conversation);
        return said.value() == null
                ? replied(
                        id,
                        NO_ANSWER,
                        said.failure() == null ? null : said.failure().getMessage())
                : replied(id, Excerpt.of(said.value().reply(), Utterance.LONGEST / 2) + unasked(conversation), null);
    }

    /** Puts the recording notice in the transcript, once. */
    public Conversation giveNotice(long id, String notice) {
        return store.change(
                id,
                now -> now.noticeGiven() != null
                        ? now
                        : now.with(new Utterance(Utterance.Speaker.ASSISTANT, notice, clock.instant(), null))
                                .noticed(clock.instant()));
    }

    private Exchange replied(long id, String reply, @Nullable String degraded) {
        return new Exchange(
                store.change(
                        id, now -> now.with(new Utterance(Utterance.Speaker.ASSISTANT, reply, clock.instant(), null))),
                reply,
                degraded);
    }

    private Conversation open(Conversation draft) {
        List<Utterance> opening = model.isSet()
                ? List.of(new Utterance(
                        Utterance.Speaker.ASSISTANT,
                        briefings.forCustomer(draft).opening(),
                        draft.started(),
                        null))
                : List.of();
        return store.add(
                null,
                id -> new Conversation(
                        id,
                        draft.mode(),
                        draft.customer(),
                        draft.memory(),
                        draft.callback(),
                        draft.started(),
                        draft.startedBy(),
                        null,
                        opening,
                        null));
    }

    /** Both sides of a conflict are put by rule, one conflict to a reply, since a model may pick one side. */
    private String unasked(Conversation conversation) {
        List<String> said = conversation.said(Utterance.Speaker.ASSISTANT);
        return briefings.forCustomer(conversation).of(Briefing.Kind.CONFLICT).stream()
                .map(Briefing.Item::text)
                .filter(question -> said.stream().noneMatch(earlier -> earlier.contains(question)))
                .findFirst()
                .map(question -> " " + question)
                .orElse("");
    }
}
