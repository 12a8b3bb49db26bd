package dev.precedent.api;

import dev.precedent.common.Secret;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.webhook}: the secret of every source that has none of its own. */
public record WebhookSettings(@DefaultValue("") Secret secret) {}
