package dev.precedent.hub;

import dev.precedent.jira.WriteGate;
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

    Startup(
            Role role,
            Mode mode,
            Watch watch,
            List<Mailbox<?>> mailboxes,
            Indexer indexer,
            WriteGate gate,
            ModelJobs jobs) {
        this.gate = gate;
        this.role = role;
        this.mode = mode;
        this.watch = watch;
        this.mailboxes = mailboxes;
        this.indexer = indexer;
        this.jobs = jobs;
    }

    @Override
    public void afterPropertiesSet() {
        if (role == Role.SERVER) {
            watch.begin(mode);
            mailboxes.forEach(Mailbox::shelveIfOff);
            gate.resume();
            // A restart often follows a change to the model's settings.
            jobs.wake();
        }
        if (role != Role.GUEST) {
            indexer.check();
        }
    }
}
