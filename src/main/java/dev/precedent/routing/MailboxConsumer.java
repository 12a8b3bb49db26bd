package dev.precedent.routing;

import dev.precedent.common.Causes;
import dev.precedent.common.Problems;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mailbox.Retries;
import java.util.List;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.support.ScheduledPollConsumer;

/** Hands each due message's payload to a route, and completes the message once the route has ended well. */
final class MailboxConsumer extends ScheduledPollConsumer {
    /** The exchange property in which the error policy finds the stored message. */
    private static final String MESSAGE = "message";

    private final Mailbox<?> mailbox;
    private final Messages messages;
    private final Retries retries;
    private final Problems problems;

    MailboxConsumer(
            Endpoint endpoint,
            Processor route,
            Mailbox<?> mailbox,
            Messages messages,
            Retries retries,
            Problems problems) {
        super(endpoint, route);
        this.mailbox = mailbox;
        this.messages = messages;
        this.retries = retries;
        this.problems = problems;
        setInitialDelay(0);
        setDelay(50);
        setGreedy(true);
    }

    @Override
    protected int poll() {
        String topic = "mailbox " + mailbox.name();
        try {
            List<Message> due = mailbox.due();
            for (Message message : due) {
                if (isRunAllowed() && !isSuspendingOrSuspended() && messages.isPending(message)) {
                    deliver(message);
                }
            }
            problems.clear(topic);
            return due.size();
        } catch (RuntimeException e) {
            problems.raise(topic, "The ledger cannot be read or written: " + Causes.describe(e));
            return 0;
        }
    }

    private void deliver(Message message) {
        Exchange exchange = createExchange(true);
        try {
            exchange.setProperty(MESSAGE, message);
            exchange.getIn().setBody(mailbox.open(message));
            getProcessor().process(exchange);
        } catch (Exception e) {
            exchange.setException(e);
        }
        if (exchange.getException() != null) {
            // The payload could not be opened, or the route has no error policy.
            retries.retryOrKeep(message, exchange.getException());
        } else if (exchange.getProperty(Exchange.EXCEPTION_CAUGHT) == null) {
            mailbox.complete(message);
        }
    }
}
