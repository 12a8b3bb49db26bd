package dev.precedent.webhook;

import dev.precedent.common.Secret;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.dialler}. */
public record DiallerSettings(
        @DefaultValue("") String url, @DefaultValue("") Secret secret) {
    public DiallerSettings {
        url = Receiver.checked(url, secret, "PRECEDENT_DIALLER");
    }

    public boolean isSet() {
        return !url.isEmpty();
    }
}
