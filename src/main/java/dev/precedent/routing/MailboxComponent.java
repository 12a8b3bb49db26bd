package dev.precedent.routing;

import dev.precedent.common.InvalidInput;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import java.util.List;
import java.util.Map;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.support.DefaultEndpoint;

/** Lets a route start from a mailbox: {@code inbox:tickets}, {@code outbox:notes}. */
final class MailboxComponent extends DefaultComponent {
    private final List<Mailbox<?>> mailboxes;
    private final MailboxConsumer.Parts parts;

    MailboxComponent(Message.Box box, List<Mailbox<?>> all, MailboxConsumer.Parts parts) {
        this.mailboxes = all.stream().filter(mailbox -> mailbox.box() == box).toList();
        this.parts = parts;
    }

    @Override
    protected Endpoint createEndpoint(String uri, String name, Map<String, Object> parameters) {
        Mailbox<?> mailbox = mailboxes.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("a route reads " + uri + ", but the mailboxes there are "
                        + mailboxes.stream().map(Mailbox::name).toList()));
        return new MailboxEndpoint(uri, mailbox, getAndRemoveParameter(parameters, "oneNode", Boolean.class, false));
    }

    private final class MailboxEndpoint extends DefaultEndpoint {
        private final Mailbox<?> mailbox;
        private final boolean oneNode;

        MailboxEndpoint(String uri, Mailbox<?> mailbox, boolean oneNode) {
            super(uri, MailboxComponent.this);
            this.oneNode = oneNode;
            this.mailbox = mailbox;
        }

        @Override
        public Consumer createConsumer(Processor route) {
            return new MailboxConsumer(this, route, mailbox, oneNode, parts);
        }

        @Override
        public Producer createProducer() {
            throw new InvalidInput("a route cannot send to " + getEndpointUri()
                    + "; messages are added by beans, in the transaction that decides them");
        }
    }
}
