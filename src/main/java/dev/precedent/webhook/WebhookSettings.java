package dev.precedent.webhook;

import dev.precedent.common.Secret;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.webhook}: each source's own secret, and one for those that have none. */
public record WebhookSettings(
        @DefaultValue("") Secret secret,
        @DefaultValue("") Secret github,
        @DefaultValue("") Secret gitlab,
        @DefaultValue("") Secret jenkins) {}
