package dev.precedent.conversation;

import static java.util.Objects.requireNonNull;

import dev.precedent.callback.CallResult;
import dev.precedent.common.InvalidInput;
import dev.precedent.intake.Intake;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Erased;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ends conversations, and passes what was said on to memory, the playbook and the callback. */
@Component
public final class Endings {
    private static final Duration IDLE = Duration.ofHours(2);

    /** What a person says came of it; a follow-up's result is otherwise read from the transcript. */
    public record Stated(CallResult.@Nullable Kind result, Conversation.@Nullable Deal deal) {
        public static final Stated NOTHING = new Stated(null, null);

        void checkFor(Conversation.Purpose mode) {
            if ((result != null && mode != Conversation.Purpose.FOLLOW_UP)
                    || (deal != null && mode != Conversation.Purpose.SALES)) {
                throw new InvalidInput("result belongs to a follow-up, and deal to a sales conversation");
            }
        }
    }

    private final ConversationStore store;
    private final Playbook playbook;
    private final FollowUps followUps;
    private final Intake intake;
    private final Ledger ledger;
    private final Clock clock;
    private final Erased erased;

    Endings(
            ConversationStore store,
            Playbook playbook,
            FollowUps followUps,
            Intake intake,
            Ledger ledger,
            Clock clock,
            Erased erased) {
        this.store = store;
        this.playbook = playbook;
        this.followUps = followUps;
        this.intake = intake;
        this.ledger = ledger;
        this.clock = clock;
        this.erased = erased;
    }

    /** Repeating it changes nothing, unless it states a result or a deal, which then replaces the earlier one. */
    public Conversation end(long id, Stated stated, String by) {
        return end(id, stated, by, clock.instant());
    }

    /** Stores a whole conversation from a phone system. One with the id of an earlier one is not stored again. */
    public Conversation post(String sourceId, Conversation heard, Stated stated) {
        stated.checkFor(heard.mode());
        if (erased.covers(heard.customer(), heard.started())) {
            throw new InvalidInput("this customer was erased after the conversation began, so it is not stored");
        }
        long id = ledger.write(() -> store.posted(sourceId)
                        .orElseGet(() -> store.add(
                                sourceId,
                                number -> new Conversation(
                                        number,
                                        heard.mode(),
                                        heard.customer(),
                                        heard.memory(),
                                        heard.callback(),
                                        heard.started(),
                                        heard.startedBy(),
                                        null,
                                        heard.turns(),
                                        null))))
                .id();
        if (!store.require(id).customer().id().equals(heard.customer().id())) {
            throw new InvalidInput("id is that of another customer's transcript");
        }
        return end(id, stated, heard.startedBy(), heard.lastActive());
    }

    /** A step of routes/conversations.yaml: people close a tab without ending the conversation. */
    public void endIdle() {
        store.idleSince(clock.instant().minus(IDLE))
                .forEach(idle -> end(idle.id(), Stated.NOTHING, idle.startedBy(), idle.lastActive()));
    }

    private Conversation end(long id, Stated stated, String by, Instant at) {
        Conversation seen = store.require(id);
        stated.checkFor(seen.mode());
        List<Playbook.Use> uses = seen.mode() == Conversation.Purpose.SALES && seen.memory() && !seen.isOver()
                ? playbook.read(seen, seen.toTicket(at))
                : List.of();
        return store.change(id, now -> {
            Conversation.Ending before = now.ending();
            return before == null ? conclude(now, stated, uses, by, at) : restate(now, before, stated, by);
        });
    }

    private Conversation conclude(
            Conversation conversation, Stated stated, List<Playbook.Use> uses, String by, Instant at) {

        playbook.count(conversation.id(), uses, stated.deal());
        Optional<CallResult.Kind> result = Optional.ofNullable(stated.result())
                .or(() -> CallVerdict.in(conversation.turns()))
                .filter(any -> conversation.callback() != null);
        result.ifPresent(kind -> report(conversation, kind, by, at));
        Conversation ended = conversation.ended(new Conversation.Ending(at, result.orElse(null), stated.deal()));
        if (ended.isRemembered()) {
            intake.accept(ended.toTicket(at), true);
        }
        return ended;
    }

    private Conversation restate(Conversation conversation, Conversation.Ending before, Stated stated, String by) {
        if (stated.deal() != null) {
            playbook.settle(conversation.id(), stated.deal());
        }
        if (stated.result() != null && stated.result() != before.result()) {
            report(conversation, stated.result(), by, clock.instant());
        }
        return conversation.ended(new Conversation.Ending(
                before.at(),
                stated.result() == null ? before.result() : stated.result(),
                stated.deal() == null ? before.deal() : stated.deal()));
    }

    private void report(Conversation conversation, CallResult.Kind kind, String by, Instant at) {
        followUps.conclude(requireNonNull(conversation.callback()), new CallResult(kind, null, by, at));
    }
}
