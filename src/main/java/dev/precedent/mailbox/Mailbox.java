package dev.precedent.mailbox;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Json;
import dev.precedent.mailbox.Message.Box;
import dev.precedent.mailbox.Message.Stage;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One kind of message in the inbox or outbox. Adding joins the caller's transaction. */
public final class Mailbox<T> {
    /** What becomes of a message that is added. */
    public enum Handling {
        DELIVER,
        RECORD_ONLY,
        /** Nothing is set up to receive it. */
        DISCARD
    }

    private final Messages messages;
    private final Box box;
    private final String name;
    private final Class<T> type;
    private final Handling handling;
    private final boolean keepSent;
    private volatile long stirred = System.nanoTime();

    Mailbox(Messages messages, Box box, String name, Class<T> type, Handling handling, boolean keepSent) {
        this.keepSent = keepSent;
        this.messages = messages;
        this.box = box;
        this.name = name;
        this.type = type;
        this.handling = handling;
    }

    /** Adds a message that is handled after the earlier ones with its subject. */
    public void add(@Nullable String subject, T payload) {
        if (handling != Handling.DISCARD) {
            Stage stage = handling == Handling.DELIVER ? Stage.PENDING : Stage.SHADOW;
            messages.insert(box, name, subject, Json.write(requireNonNull(payload)), stage);
            stir();
        }
    }

    /** Adds a message that makes the earlier ones with its subject pointless, and drops those. */
    public void replace(String subject, T payload) {
        messages.atomically(() -> {
            withdraw(subject);
            add(subject, payload);
        });
    }

    /** Drops the messages with this subject, and any record of them. */
    public void withdraw(String subject) {
        messages.delete(name, subject);
    }

    /** Drops those of the failed messages with this subject that are no longer wanted. */
    public void dropFailed(String subject, Predicate<T> unwanted) {
        messages.failed(name, subject).stream()
                .filter(message -> unwanted.test(open(message)))
                .forEach(message -> messages.complete(message, false));
    }

    /** Whether a message has met trouble, and will be tried again. */
    public boolean isRetrying() {
        return messages.isRetrying(name);
    }

    public boolean isWaiting(String subject) {
        return messages.isWaiting(name, subject);
    }

    /** Whether a message that arrived by that time has yet to be tried. */
    public boolean isBehind(Instant time) {
        return messages.isBehind(name, time);
    }

    public long count(Stage stage) {
        return messages.count(name, stage);
    }

    /** If this mailbox is not delivered now, keeps what is unsent as a record only, so that it is never sent later. */
    public void shelveIfOff() {
        if (handling != Handling.DELIVER) {
            messages.shelve(name);
        }
    }

    /** Changes every message, in any stage, or drops those for which the change gives nothing. Returns how many it touched. */
    public int rewrite(Function<T, Optional<T>> change) {
        return messages.rewrite(name, payload -> {
            T before = Json.read(payload, type);
            return change.apply(before).map(after -> after.equals(before) ? payload : Json.write(after));
        });
    }

    /** When the oldest waiting message was added. */
    public Optional<Instant> oldest() {
        return messages.oldest(name);
    }

    /** Notes that this process has added or handled a message, so that more are likely. */
    public void stir() {
        stirred = System.nanoTime();
    }

    /** By {@link System#nanoTime}. */
    public long stirred() {
        return stirred;
    }

    public List<Message> due() {
        return messages.due(name);
    }

    public void complete(Message message) {
        messages.complete(message, keepSent);
    }

    public T open(Message message) {
        return Json.read(message.payload(), type);
    }

    public Box box() {
        return box;
    }

    public String name() {
        return name;
    }
}
