package dev.precedent.routing;

import dev.precedent.common.Problems;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mailbox.Retries;
import java.util.List;
import org.apache.camel.support.DefaultComponent;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Camel finds a component by its bean name, which becomes the URI scheme. */
@Configuration(proxyBeanMethods = false)
class RoutingConfig {
    @Bean
    DefaultComponent inbox(List<Mailbox<?>> mailboxes, Messages messages, Retries retries, Problems problems) {
        return new MailboxComponent(Message.Box.INBOX, mailboxes, messages, retries, problems);
    }

    @Bean
    DefaultComponent outbox(List<Mailbox<?>> mailboxes, Messages messages, Retries retries, Problems problems) {
        return new MailboxComponent(Message.Box.OUTBOX, mailboxes, messages, retries, problems);
    }
}
