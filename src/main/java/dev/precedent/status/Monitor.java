package dev.precedent.status;

import dev.precedent.common.Problems;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mode.Mode;
import dev.precedent.model.ModelJobs;
import dev.precedent.model.TokenBudget;
import dev.precedent.search.IndexBacklog;
import dev.precedent.theme.Complaints;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gathers the counts and the problems, so that the hub never stops in silence. */
@Component
public final class Monitor {
    /**
     * @param pending messages and tickets whose effects have not all happened yet
     * @param failed messages that were given up on, and are kept for replay
     * @param degraded work that the language model failed, and will try again
     */
    public record Status(
            long tickets,
            long pending,
            long failed,
            long degraded,
            List<String> problems,
            Mode mode,
            boolean paused,
            HelpdeskState.@Nullable Load firstLoad) {}

    private final Ledger ledger;
    private final Tickets tickets;
    private final Messages messages;
    private final IndexBacklog backlog;
    private final Problems problems;
    private final Mode mode;
    private final HelpdeskState helpdesk;
    private final ModelJobs jobs;
    private final TokenBudget budget;
    private final Complaints complaints;

    Monitor(
            Ledger ledger,
            Tickets tickets,
            Messages messages,
            IndexBacklog backlog,
            Problems problems,
            Mode mode,
            HelpdeskState helpdesk,
            ModelJobs jobs,
            TokenBudget budget,
            Complaints complaints) {
        this.helpdesk = helpdesk;
        this.ledger = ledger;
        this.tickets = tickets;
        this.messages = messages;
        this.backlog = backlog;
        this.problems = problems;
        this.mode = mode;
        this.jobs = jobs;
        this.budget = budget;
        this.complaints = complaints;
    }

    public Status status() {
        // One snapshot, or work could slip from one count to another between them.
        return ledger.snapshot(() -> new Status(
                tickets.count(),
                messages.count(Message.Stage.PENDING) + backlog.size() + jobs.waiting() + complaints.untaggedCount(),
                messages.count(Message.Stage.FAILED),
                jobs.degradedCount(),
                Stream.of(problems.current().stream(), budget.problem().stream(), messages.troubles().stream())
                        .flatMap(texts -> texts)
                        .toList(),
                mode,
                helpdesk.isPaused(),
                helpdesk.firstLoad().orElse(null)));
    }
}
