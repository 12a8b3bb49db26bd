package dev.precedent.routing;

import dev.precedent.common.Problems;
import dev.precedent.ledger.Claims;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mailbox.Retries;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import org.apache.camel.support.DefaultComponent;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Camel finds a component by its bean name, which becomes the URI scheme. */
@Configuration(proxyBeanMethods = false)
class RoutingConfig {
    private final MailboxConsumer.Parts parts;

    RoutingConfig(Messages messages, Retries retries, Claims claims, Problems problems, MeterRegistry meters) {
        this.parts = new MailboxConsumer.Parts(messages, retries, claims, problems, meters);
    }

    @Bean
    DefaultComponent inbox(List<Mailbox<?>> mailboxes) {
        return new MailboxComponent(Message.Box.INBOX, mailboxes, parts);
    }

    @Bean
    DefaultComponent outbox(List<Mailbox<?>> mailboxes) {
        return new MailboxComponent(Message.Box.OUTBOX, mailboxes, parts);
    }

    @Bean
    DefaultComponent schedule() {
        return new ScheduleComponent(parts.claims(), parts.problems());
    }
}
