package dev.precedent.hub;

import dev.precedent.cluster.Nodes;
import dev.precedent.intake.Rereading;
import dev.precedent.jira.WriteGate;
import dev.precedent.ledger.Claims;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import dev.precedent.mode.Watch;
import dev.precedent.model.ModelJobs;
import dev.precedent.search.Indexer;
import java.util.List;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/** Settles the ledger before any route runs or any request is taken. */
@Component
final class Startup implements InitializingBean {
    private final Role role;
    private final Mode mode;
    private final Watch watch;
    private final List<Mailbox<?>> mailboxes;
    private final Indexer indexer;
    private final WriteGate gate;
    private final ModelJobs jobs;
    private final Nodes nodes;
    private final Claims claims;
    private final Rereading rereading;

    Startup(
            Role role,
            Mode mode,
            Watch watch,
            List<Mailbox<?>> mailboxes,
            Indexer indexer,
            WriteGate gate,
            ModelJobs jobs,
            Nodes nodes,
            Claims claims,
            Rereading rereading) {
        this.rereading = rereading;
        this.gate = gate;
        this.role = role;
        this.mode = mode;
        this.watch = watch;
        this.mailboxes = mailboxes;
        this.indexer = indexer;
        this.jobs = jobs;
        this.nodes = nodes;
        this.claims = claims;
    }

    @Override
    public void afterPropertiesSet() {
        if (role != Role.GUEST) {
            nodes.join();
            rereading.startIfDue();
        }
        if (role == Role.SERVER) {
            watch.begin(mode);
            mailboxes.forEach(Mailbox::shelveIfOff);
            gate.resume();
            // A restart often follows a change to the model's settings.
            jobs.wake();
        }
        if (role != Role.GUEST) {
            claims.once(Claims.ofSchedule("index"), indexer::check);
        }
    }
}
