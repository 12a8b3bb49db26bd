package dev.precedent.event;

import dev.precedent.common.Json;
import dev.precedent.ledger.State;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** Writes events in the structured JSON form of CloudEvents 1.0. */
@Component
public final class CloudEvents {
    public static final String TYPE = "application/cloudevents+json";
    private final State state;

    CloudEvents(State state) {
        this.state = state;
    }

    public String json(Event event) {
        return Json.write(Json.object()
                .put("specversion", "1.0")
                .put("id", event.id())
                .put("source", "urn:precedent:" + state.ledgerId())
                .put("type", "dev.precedent." + event.type())
                .put("subject", event.subject())
                .put("time", event.time().toString())
                .put("mode", event.mode().name().toLowerCase(Locale.ROOT))
                .put("datacontenttype", "application/json")
                .set("data", event.data()));
    }
}
