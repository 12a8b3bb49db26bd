package dev.precedent.status;

import dev.precedent.common.Problems;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mode.Mode;
import dev.precedent.search.IndexBacklog;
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
     */
    public record Status(
            long tickets,
            long pending,
            long failed,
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

    Monitor(
            Ledger ledger,
            Tickets tickets,
            Messages messages,
            IndexBacklog backlog,
            Problems problems,
            Mode mode,
            HelpdeskState helpdesk) {
        this.helpdesk = helpdesk;
        this.ledger = ledger;
        this.tickets = tickets;
        this.messages = messages;
        this.backlog = backlog;
        this.problems = problems;
        this.mode = mode;
    }

    public Status status() {
        // One snapshot, or work could slip from one count to another between them.
        return ledger.snapshot(() -> new Status(
                tickets.count(),
                messages.count(Message.Stage.PENDING) + backlog.size(),
                messages.count(Message.Stage.FAILED),
                Stream.concat(problems.current().stream(), messages.troubles().stream())
                        .toList(),
                mode,
                helpdesk.isPaused(),
                helpdesk.firstLoad().orElse(null)));
    }
}
