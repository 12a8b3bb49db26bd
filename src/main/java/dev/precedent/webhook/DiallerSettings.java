package dev.precedent.webhook;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.dialler}. */
public record DiallerSettings(
        @DefaultValue("") String url, @DefaultValue("") Secret secret) {
    public DiallerSettings {
        url = url.strip();
        if (!Urls.base(url.replaceFirst("\\?.*", ""), "PRECEDENT_DIALLER_URL").isEmpty() && !secret.isSet()) {
            throw new InvalidInput(
                    "PRECEDENT_DIALLER_URL is set, so PRECEDENT_DIALLER_SECRET must be too: its requests are signed");
        }
    }

    public boolean isSet() {
        return !url.isEmpty();
    }
}
