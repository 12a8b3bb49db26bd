package dev.precedent.erasure;

import dev.precedent.advice.NoteRequest;
import dev.precedent.callback.TaskRequest;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.Indexer;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** A step of routes/upkeep.yaml. Deleted text stays in a database's log and free pages, and in old index segments, until this. */
@Component
public final class Sweeper {
    private static final Duration SOON = Duration.ofMillis(300);
    private static final Duration LATER = Duration.ofSeconds(3);
    private final Mailbox<NoteRequest> notes;
    private final Mailbox<TaskRequest> tasks;
    private final IndexBacklog backlog;
    private final Indexer indexer;
    private final Ledger ledger;

    Sweeper(
            Mailbox<NoteRequest> notes,
            Mailbox<TaskRequest> tasks,
            IndexBacklog backlog,
            Indexer indexer,
            Ledger ledger) {
        this.notes = notes;
        this.tasks = tasks;
        this.backlog = backlog;
        this.indexer = indexer;
        this.ledger = ledger;
    }

    public void sweep(Sweep sweep) {
        if (backlog.stale() > 0 || notes.isBehind(sweep.asked()) || tasks.isBehind(sweep.asked())) {
            throw new NotYet("the index, notes and tasks are being corrected", SOON);
        }
        if (!indexer.purge() || !ledger.scrub()) {
            throw new NotYet("a search or a backup is reading the old files", LATER);
        }
    }
}
