package dev.precedent.upkeep;

import dev.precedent.cluster.Nodes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.jira.JiraSettings;
import dev.precedent.ledger.Outage;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.model.LlmSettings;
import dev.precedent.model.TokenBudget;
import dev.precedent.search.IndexBacklog;
import dev.precedent.status.HelpdeskState;
import dev.precedent.status.Monitor;
import dev.precedent.ticket.Tickets;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** What /actuator/prometheus reads when it is scraped; docs/operations.md lists it. */
@Component
@ConditionalOnBooleanProperty("hub.serving")
final class Gauges {
    private final MeterRegistry meters;
    private final Problems problems;
    private final Clock clock;

    Gauges(
            MeterRegistry meters,
            Problems problems,
            Clock clock,
            List<Mailbox<?>> mailboxes,
            Dependencies dependencies,
            Monitor monitor,
            Nodes nodes,
            Tickets tickets,
            IndexBacklog backlog,
            HelpdeskState helpdesk,
            JiraSettings jira,
            TokenBudget budget,
            LlmSettings llm) {
        this.meters = meters;
        this.problems = problems;
        this.clock = clock;
        for (Mailbox<?> mailbox : mailboxes) {
            Tags named = Tags.of("mailbox", mailbox.name());
            fromLedger("queue.depth", "Messages that wait", named, () -> mailbox.count(Message.Stage.PENDING));
            fromLedger(
                    "queue.age.seconds",
                    "The age of the oldest message that waits",
                    named,
                    () -> mailbox.oldest().map(this::age).orElse(0.0));
            fromLedger(
                    "queue.failed",
                    "Messages that were given up on, and can be replayed",
                    named,
                    () -> mailbox.count(Message.Stage.FAILED));
        }
        for (Dependency dependency : dependencies.inUse()) {
            add(
                    "dependency.up",
                    "0 while a dependency fails",
                    Tags.of("dependency", dependency.id()),
                    () -> dependencies.isUp(dependency) ? 1 : 0);
        }
        fromLedger("tickets", "Tickets in the ledger", Tags.empty(), tickets::count);
        fromLedger("index.backlog", "Tickets that the index is behind on", Tags.empty(), backlog::size);
        fromLedger(
                "problems",
                "Problems in the status",
                Tags.empty(),
                () -> monitor.status().problems().size());
        fromLedger("nodes", "Running hubs", Tags.empty(), () -> nodes.running().size());
        fromLedger("llm.tokens.today", "Tokens used since midnight UTC", Tags.empty(), budget::usedToday);
        add("llm.tokens.budget", "Tokens that a day may use", Tags.empty(), llm::dailyTokens);
        if (jira.isSet()) {
            Instant started = clock.instant();
            fromLedger(
                    "sync.lag.seconds",
                    "Since the last complete sync with Jira began",
                    Tags.empty(),
                    () -> age(helpdesk.synced().orElse(started)));
            fromLedger(
                    "writes.held",
                    "1 while a pause, an alarm or the cap holds writes back",
                    Tags.empty(),
                    () -> helpdesk.holds().isEmpty() ? 0 : 1);
        }
    }

    /** In an outage these are unknown, and the scrape must not wait for each. */
    private void fromLedger(String name, String description, Tags tags, DoubleSupplier value) {
        add(name, description, tags, () -> {
            try {
                return problems.byTopic().containsKey(Dependency.LEDGER.topic()) ? Double.NaN : value.getAsDouble();
            } catch (Outage e) {
                problems.raise(Dependency.LEDGER.topic(), e.getMessage() + ".");
                return Double.NaN;
            }
        });
    }

    private void add(String name, String description, Tags tags, DoubleSupplier value) {
        Gauge.builder("precedent." + name, value::getAsDouble)
                .description(description)
                .tags(tags)
                .register(meters);
    }

    private double age(Instant time) {
        return Math.max(0, Duration.between(time, clock.instant()).toMillis() / 1000.0);
    }
}
