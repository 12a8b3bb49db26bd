package dev.precedent.upkeep;

import dev.precedent.access.Audit;
import dev.precedent.common.Plural;
import dev.precedent.mailbox.Deliveries;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.model.Prompts;
import java.time.Clock;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** A step of routes/upkeep.yaml: drops records that are past their time. Work that is still waiting is never dropped. */
@Component
public final class Retention {
    private static final Logger log = LoggerFactory.getLogger(Retention.class);
    private final RetentionSettings settings;
    private final Messages messages;
    private final Deliveries deliveries;
    private final Prompts prompts;
    private final Audit audit;
    private final Clock clock;

    Retention(
            RetentionSettings settings,
            Messages messages,
            Deliveries deliveries,
            Prompts prompts,
            Audit audit,
            Clock clock) {
        this.settings = settings;
        this.messages = messages;
        this.deliveries = deliveries;
        this.prompts = prompts;
        this.audit = audit;
        this.clock = clock;
    }

    public void apply() {
        Instant now = clock.instant();
        int failed = messages.expire(Message.Stage.FAILED, now.minus(settings.failed()));
        if (failed > 0) {
            log.warn(
                    "Dropped {} that nobody replayed in time; see PRECEDENT_RETENTION_FAILED",
                    Plural.of(failed, "failed message"));
        }
        messages.expire(Message.Stage.SENT, now.minus(settings.sent()));
        messages.expire(Message.Stage.SHADOW, now.minus(settings.sent()));
        prompts.expire(now.minus(settings.prompts()));
        audit.expire(now.minus(settings.audit()));
        deliveries.expire();
    }
}
