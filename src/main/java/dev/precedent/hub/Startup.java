package dev.precedent.hub;

import dev.precedent.jira.WriteGate;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mode.Mode;
import dev.precedent.mode.Watch;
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

    Startup(Role role, Mode mode, Watch watch, List<Mailbox<?>> mailboxes, Indexer indexer, WriteGate gate) {
        this.gate = gate;
        this.role = role;
        this.mode = mode;
        this.watch = watch;
        this.mailboxes = mailboxes;
        this.indexer = indexer;
    }

    @Override
    public void afterPropertiesSet() {
        if (role == Role.SERVER) {
            watch.begin(mode);
            mailboxes.forEach(Mailbox::shelveIfOff);
            gate.resume();
        }
        if (role != Role.GUEST) {
            indexer.check();
        }
    }
}
