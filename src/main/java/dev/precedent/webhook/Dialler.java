package dev.precedent.webhook;

import dev.precedent.common.Json;
import dev.precedent.conversation.Dials;
import java.time.Clock;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** Posts an order to the dialler. */
@Component
@ConditionalOnBooleanProperty("hub.dialling")
public final class Dialler {
    private final Receiver receiver;

    Dialler(DiallerSettings settings, Clock clock) {
        this.receiver = new Receiver("The dialler", "PRECEDENT_DIALLER", settings.url(), settings.secret(), clock);
    }

    public void send(Dials.Order order) throws InterruptedException {
        receiver.post(order.id(), "application/json", Json.REQUESTS.writeValueAsBytes(order));
    }
}
