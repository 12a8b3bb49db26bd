package dev.precedent.status;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.cluster.Nodes;
import dev.precedent.common.Plural;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.mode.Mode;
import dev.precedent.model.ModelJobs;
import dev.precedent.model.TokenBudget;
import dev.precedent.release.Releases;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.Rebuild;
import dev.precedent.theme.Complaints;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.Duration;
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
    private final Mode mode;
    private final HelpdeskState helpdesk;
    private final ModelJobs jobs;
    private final TokenBudget budget;
    private final Complaints complaints;
    private final Releases releases;
    private final CallbackStore callbacks;
    private final Clock clock;
    private final Nodes nodes;
    private final Rebuild rebuild;

    Monitor(
            Ledger ledger,
            Tickets tickets,
            Messages messages,
            IndexBacklog backlog,
            Mode mode,
            HelpdeskState helpdesk,
            ModelJobs jobs,
            TokenBudget budget,
            Complaints complaints,
            Releases releases,
            CallbackStore callbacks,
            Clock clock,
            Nodes nodes,
            Rebuild rebuild) {
        this.helpdesk = helpdesk;
        this.ledger = ledger;
        this.tickets = tickets;
        this.messages = messages;
        this.backlog = backlog;
        this.mode = mode;
        this.jobs = jobs;
        this.budget = budget;
        this.complaints = complaints;
        this.releases = releases;
        this.callbacks = callbacks;
        this.clock = clock;
        this.nodes = nodes;
        this.rebuild = rebuild;
    }

    public Status status() {
        List<String> standing = nodes.problems();
        // One snapshot, or work could slip from one count to another between them.
        return ledger.snapshot(() -> new Status(
                tickets.count(),
                messages.count(Message.Stage.PENDING)
                        + backlog.size()
                        + rebuild.remaining()
                        + jobs.waiting()
                        + complaints.untaggedCount(),
                messages.count(Message.Stage.FAILED),
                jobs.degradedCount(),
                Stream.of(
                                standing.stream(),
                                helpdesk.holds().stream(),
                                budget.problem().stream(),
                                wronglyTold(),
                                messages.troubles().stream())
                        .flatMap(texts -> texts)
                        .toList(),
                mode,
                helpdesk.isPaused(),
                helpdesk.firstLoad().orElse(null)));
    }

    /** Nobody looks at a closed task, so this stands in the status for the week after the last call. */
    private Stream<String> wronglyTold() {
        return releases.withdrawn().stream().flatMap(release -> {
            List<CallResult> told = callbacks.of(release).stream()
                    .filter(Callback::isTold)
                    .flatMap(callback -> Stream.ofNullable(callback.progress().result()))
                    .toList();
            return Stream.of(release.title() + " was withdrawn after " + Plural.of(told.size(), "customer")
                            + " had been told of its fixes; GET /api/v1/releases lists them.")
                    .filter(text -> told.stream()
                            .anyMatch(result ->
                                    result.at().isAfter(clock.instant().minus(Duration.ofDays(7)))));
        });
    }
}
