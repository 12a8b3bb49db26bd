package dev.precedent.callback;

import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.NotYet;
import dev.precedent.mode.Mode;
import dev.precedent.text.Line;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The step of routes/call-back.yaml that words a callback's task and puts it in the outbox. */
@Component
public final class Tasks {
    private final CallbackStore store;
    private final TaskWording wording;
    private final Mailbox<CallbackTask> outbox;
    private final Mode mode;
    private final Ledger ledger;

    Tasks(CallbackStore store, TaskWording wording, Mailbox<CallbackTask> outbox, Mode mode, Ledger ledger) {
        this.store = store;
        this.wording = wording;
        this.outbox = outbox;
        this.mode = mode;
        this.ledger = ledger;
    }

    public void publish(TaskRequest request) {
        Optional<Callback> callback = store.find(request.callbackId());
        // What was opened in shadow mode is not sent by a later change, once live.
        Optional<CallbackTask> task = callback.filter(found ->
                        found.progress().sent() || (mode == Mode.SHADOW && found.stage() == Callback.Stage.OPEN))
                .map(wording::task);
        ledger.run(() -> {
            if (!store.find(request.callbackId()).equals(callback)) {
                throw new NotYet("the callback changed while its task was being worded", Duration.ZERO);
            }
            task.ifPresentOrElse(
                    worded -> outbox.replace(worded.callbackId(), worded), () -> outbox.withdraw(request.callbackId()));
        });
    }

    /** What its task says, or would say. */
    public String text(Callback callback) {
        return Line.plain(wording.task(callback).lines());
    }
}
