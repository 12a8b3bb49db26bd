package dev.precedent.webhook;

import dev.precedent.common.Secret;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.events}: a webhook that is sent every event. */
public record EventSettings(
        @DefaultValue("") String url, @DefaultValue("") Secret secret) {
    public EventSettings {
        url = Receiver.checked(url, secret, "PRECEDENT_EVENTS");
    }

    public boolean isSet() {
        return !url.isEmpty();
    }
}
