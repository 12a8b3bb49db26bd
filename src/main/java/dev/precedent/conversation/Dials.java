package dev.precedent.conversation;

import dev.precedent.callback.Callback;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Refused;
import dev.precedent.ticket.Party;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hands a callback to a dialler, which makes the call and posts its transcript. */
@Component
public final class Dials {
    /** Later than this, the person who asked has moved on, and it may be night for the customer. */
    private static final Duration STALE = Duration.ofMinutes(10);

    /** It holds only what the customer may be told, since a machine may read it out. */
    public record Order(
            String id,
            String type,
            String callback,
            Party customer,
            String release,
            String requestedBy,
            String opening,
            List<String> talkingPoints,
            List<Briefing.Item> brief) {}

    private final Mailbox<Dial> outbox;
    private final FollowUps followUps;
    private final Briefings briefings;
    private final Clock clock;

    Dials(Mailbox<Dial> outbox, FollowUps followUps, Briefings briefings, Clock clock) {
        this.outbox = outbox;
        this.followUps = followUps;
        this.briefings = briefings;
        this.clock = clock;
    }

    public void request(String callbackId, String by) {
        followUps.callable(callbackId);
        if (!outbox.isWaiting(callbackId)) {
            outbox.replace(callbackId, new Dial(UUID.randomUUID().toString(), callbackId, by, clock.instant()));
        }
    }

    /** A step of routes/conversations.yaml; null if the callback has been withdrawn or done meanwhile. */
    public @Nullable Order order(Dial dial) {
        Callback callback;
        try {
            callback = followUps.callable(dial.callbackId());
        } catch (InvalidInput | NotFound overtaken) {
            return null;
        }
        if (clock.instant().isAfter(dial.asked().plus(STALE))) {
            throw new Refused("The dialler did not take the call within " + STALE.toMinutes()
                    + " minutes; ask for it again from the callback.");
        }
        Conversation call = new Conversation(
                0,
                Conversation.Purpose.FOLLOW_UP,
                callback.customer(),
                true,
                callback.id(),
                dial.asked(),
                dial.by(),
                null,
                List.of(),
                null);
        Briefing briefing = briefings.forCustomer(call).forCustomer();
        return new Order(
                dial.id(),
                "call.requested",
                callback.id(),
                callback.customer(),
                callback.release(),
                dial.by(),
                briefing.opening(),
                briefing.talkingPoints(call.mode()),
                briefing.items());
    }
}
