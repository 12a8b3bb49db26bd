package dev.precedent.routing;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Causes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.common.Unavailable;
import dev.precedent.ledger.Claims;
import dev.precedent.ledger.Outage;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mailbox.NotYet;
import dev.precedent.mailbox.OutOfScope;
import dev.precedent.mailbox.Retries;
import dev.precedent.mailbox.Traceable;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.support.ScheduledPollConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands each due message's payload to a route, and completes the message once the route has ended well. Nodes share a
 * mailbox subject by subject, unless the route asks for {@code oneNode}.
 */
final class MailboxConsumer extends ScheduledPollConsumer {
    /** The exchange property in which the error policy finds the stored message. */
    private static final String MESSAGE = "message";

    private static final Logger trail = LoggerFactory.getLogger("dev.precedent.trail");

    /** A quiet mailbox is looked at less often, since only another process can have added to it. */
    private static final long QUIET_AFTER_NANOS = Duration.ofSeconds(2).toNanos();

    private static final long QUIET_EVERY_NANOS = Duration.ofMillis(400).toNanos();

    record Parts(Messages messages, Retries retries, Claims claims, Problems problems, MeterRegistry meters) {}

    private final Mailbox<?> mailbox;
    private final boolean oneNode;
    private final Parts parts;
    private long looked = System.nanoTime();
    private int delivered;

    MailboxConsumer(Endpoint endpoint, Processor route, Mailbox<?> mailbox, boolean oneNode, Parts parts) {
        super(endpoint, route);
        this.mailbox = mailbox;
        this.oneNode = oneNode;
        this.parts = parts;
        setInitialDelay(0);
        setDelay(50);
        setGreedy(true);
    }

    @Override
    protected int poll() {
        long now = System.nanoTime();
        if (now - mailbox.stirred() > QUIET_AFTER_NANOS && now - looked < QUIET_EVERY_NANOS) {
            return 0;
        }
        looked = now;
        delivered = 0;
        String topic = "mailbox " + mailbox.name();
        try {
            if (oneNode) {
                parts.claims().lead(topic, () -> mailbox.due().forEach(this::deliverIfDue));
            } else {
                for (Message message : mailbox.due()) {
                    parts.claims()
                            .once(
                                    topic + " " + requireNonNullElse(message.subject(), "#" + message.id()),
                                    () -> deliverIfDue(message));
                }
            }
            parts.problems().clear(topic);
            return delivered;
        } catch (Outage e) {
            parts.problems().raise(Dependency.LEDGER.topic(), e.getMessage() + ".");
        } catch (RuntimeException e) {
            parts.problems().raise(topic, "The ledger cannot be read or written: " + Causes.describe(e));
        }
        // Or every mailbox would meet the fault twenty times a second.
        LockSupport.parkNanos(QUIET_EVERY_NANOS);
        return 0;
    }

    /** It may have been replaced, or handled by another node, since it was listed. */
    private void deliverIfDue(Message listed) {
        if (isRunAllowed() && !isSuspendingOrSuspended()) {
            parts.messages().ifDue(listed.id()).ifPresent(this::deliver);
        }
    }

    private void deliver(Message message) {
        long began = System.nanoTime();
        Exchange exchange = createExchange(true);
        Object payload = null;
        try {
            exchange.setProperty(MESSAGE, message);
            payload = mailbox.open(message);
            exchange.getIn().setBody(payload);
            getProcessor().process(exchange);
        } catch (Exception e) {
            exchange.setException(e);
        }
        Throwable error = exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class);
        if (exchange.getException() != null) {
            // The payload could not be opened, or the error policy failed too.
            error = exchange.getException();
            if (error instanceof Unavailable outage) {
                throw outage;
            }
            parts.retries().retryOrKeep(message, error);
        } else if (error == null) {
            mailbox.complete(message);
        }
        delivered++;
        mailbox.stir();
        record(message, payload, error, Duration.ofNanos(System.nanoTime() - began));
    }

    /** A cause may quote a ticket, so the log gives only what became of the step. */
    private void record(Message message, @Nullable Object payload, @Nullable Throwable error, Duration took) {
        if (error instanceof NotYet) {
            return;
        }
        String result = error == null
                ? "done"
                : error instanceof OutOfScope ? "recorded" : error instanceof Unavailable ? "waiting" : "failed";
        parts.meters()
                .counter("precedent.messages", "mailbox", mailbox.name(), "result", result)
                .increment();
        if (payload instanceof Traceable traceable && !(error instanceof Unavailable && message.cause() != null)) {
            traceable
                    .trace()
                    .forEach(key -> trail.info(
                            "ticket={} step={} result={} message={} ms={}",
                            key,
                            getRouteId(),
                            result,
                            message.id(),
                            took.toMillis()));
        }
    }
}
