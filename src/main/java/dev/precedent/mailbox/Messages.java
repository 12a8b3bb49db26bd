package dev.precedent.mailbox;

import dev.precedent.common.NotFound;
import dev.precedent.common.Plural;
import dev.precedent.ledger.Ledger;
import dev.precedent.mailbox.Message.Box;
import dev.precedent.mailbox.Message.Stage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The table behind every mailbox. */
@Component
public final class Messages {
    private static final int BATCH = 50;
    private static final String DUE = """
            select * from message m
            where state = 'PENDING' and due_at <= ?
              and not exists (select 1 from message earlier
                              where earlier.mailbox = m.mailbox and earlier.subject = m.subject
                                and earlier.state = 'PENDING' and earlier.id < m.id)""";

    private final Ledger ledger;
    private final Clock clock;

    public Messages(Ledger ledger, Clock clock) {
        this.ledger = ledger;
        this.clock = clock;
    }

    public <T> Mailbox<T> inbox(String name, Class<T> type) {
        return new Mailbox<>(this, Box.INBOX, name, type, Mailbox.Handling.DELIVER, false);
    }

    /** @param keepSent whether a sent message stays as a record, until one with its subject replaces it */
    public <T> Mailbox<T> outbox(String name, Class<T> type, Mailbox.Handling handling, boolean keepSent) {
        return new Mailbox<>(this, Box.OUTBOX, name, type, handling, keepSent);
    }

    /** The message as it is now, if it is still due and still the first with its subject. */
    public Optional<Message> ifDue(long id) {
        return ledger.sql(DUE + " and id = ?")
                .params(clock.millis(), id)
                .query(Messages::message)
                .optional();
    }

    /** Drops the messages in this stage that were added before that time, and says how many. */
    public int expire(Stage stage, Instant before) {
        return ledger.update(
                "delete from message where state = ? and created_at < ?", stage.name(), before.toEpochMilli());
    }

    public boolean hasWaiting(String mailbox) {
        return oldest(mailbox).isPresent();
    }

    /** Makes every postponed write due now. */
    public void wakeOutbox() {
        ledger.update("update message set due_at = 0 where state = 'PENDING' and box = 'OUTBOX' and cause is null");
    }

    /** Gives a kept message a fresh set of attempts. */
    public void replay(long id) {
        if (ledger.update(
                        "update message set state = 'PENDING', attempts = 0, cause = null, due_at = 0 where id = ? and state = 'FAILED'",
                        id)
                == 0) {
            throw new NotFound("There is no failed message " + id + ".");
        }
    }

    public void discard(long id) {
        if (ledger.update("delete from message where id = ? and state = 'FAILED'", id) == 0) {
            throw new NotFound("There is no failed message " + id + ".");
        }
    }

    /** Newest first. */
    public List<Message> list(Stage stage, long before, int limit) {
        return ledger.sql("select * from message where state = ? and id < ? order by id desc limit ?")
                .params(stage.name(), before, limit)
                .query(Messages::message)
                .list();
    }

    public long count(Stage stage) {
        return ledger.count("select count(*) from message where state = ?", stage.name());
    }

    /** A line for each mailbox that has messages in trouble, with the latest cause. */
    public List<String> troubles() {
        return ledger.sql("""
                        select m.mailbox, m.state, m.cause, t.total from message m join (
                            select max(id) as id, count(*) as total from message
                            where state in ('PENDING', 'FAILED') and cause is not null group by mailbox, state
                        ) t on t.id = m.id order by m.mailbox, m.state""")
                .query((row, n) -> "%s in %s %s: %s"
                        .formatted(
                                Plural.of(row.getLong("total"), "message"),
                                row.getString("mailbox"),
                                row.getString("state").equals("FAILED")
                                        ? "failed and can be replayed (GET /api/v1/messages)"
                                        : "will be tried again",
                                row.getString("cause")))
                .list();
    }

    void complete(Message message, boolean keep) {
        ledger.update(
                keep
                        ? "update message set state = 'SENT', cause = null where id = ?"
                        : "delete from message where id = ?",
                message.id());
    }

    void reschedule(Message message, Stage stage, int attempts, @Nullable String cause, Duration delay) {
        ledger.update(
                "update message set state = ?, attempts = ?, cause = ?, due_at = ? where id = ?",
                stage.name(),
                attempts,
                cause,
                clock.millis() + delay.toMillis(),
                message.id());
    }

    void insert(Box box, String mailbox, @Nullable String subject, String payload, Stage stage) {
        ledger.update(
                "insert into message (box, mailbox, subject, payload, state, created_at, due_at) values (?, ?, ?, ?, ?, ?, 0)",
                box.name(),
                mailbox,
                subject,
                payload,
                stage.name(),
                clock.millis());
    }

    void atomically(Runnable work) {
        ledger.run(work);
    }

    void delete(String mailbox, String subject) {
        ledger.update("delete from message where mailbox = ? and subject = ?", mailbox, subject);
    }

    List<Message> due(String mailbox) {
        return ledger.sql(DUE + " and mailbox = ? order by id limit ?")
                .params(clock.millis(), mailbox, BATCH)
                .query(Messages::message)
                .list();
    }

    int rewrite(String mailbox, Function<String, Optional<String>> change) {
        return ledger.write(() -> {
            int touched = 0;
            for (long id : ledger.column(Long.class, "select id from message where mailbox = ?", mailbox)) {
                String before = ledger.column(String.class, "select payload from message where id = ?", id)
                        .get(0);
                Optional<String> after = change.apply(before);
                if (after.isEmpty()) {
                    touched += ledger.update("delete from message where id = ?", id);
                } else if (!after.get().equals(before)) {
                    touched +=
                            ledger.update("update message set payload = ?, cause = null where id = ?", after.get(), id);
                }
            }
            return touched;
        });
    }

    Optional<Instant> oldest(String mailbox) {
        return ledger
                .column(
                        Long.class,
                        "select created_at from message where state = 'PENDING' and mailbox = ? order by id limit 1",
                        mailbox)
                .stream()
                .findFirst()
                .map(Instant::ofEpochMilli);
    }

    boolean isWaiting(String mailbox, String subject) {
        return ledger.count(
                        "select count(*) from message where mailbox = ? and subject = ? and state = 'PENDING'",
                        mailbox,
                        subject)
                > 0;
    }

    boolean isRetrying(String mailbox) {
        return !ledger.column(
                        Long.class,
                        "select id from message where state = 'PENDING' and mailbox = ? and cause is not null limit 1",
                        mailbox)
                .isEmpty();
    }

    List<Message> failed(String mailbox, String subject) {
        return ledger.sql("select * from message where mailbox = ? and subject = ? and state = 'FAILED'")
                .params(mailbox, subject)
                .query(Messages::message)
                .list();
    }

    boolean isBehind(String mailbox, Instant time) {
        return !ledger.column(
                        Long.class,
                        "select id from message where state = 'PENDING' and mailbox = ? and attempts = 0 and created_at <= ? limit 1",
                        mailbox,
                        time.toEpochMilli())
                .isEmpty();
    }

    long count(String mailbox, Stage stage) {
        return ledger.count("select count(*) from message where state = ? and mailbox = ?", stage.name(), mailbox);
    }

    void shelve(String mailbox) {
        ledger.update(
                "update message set state = 'SHADOW', cause = null where mailbox = ? and state in ('PENDING', 'FAILED')",
                mailbox);
    }

    private static Message message(ResultSet row, int number) throws SQLException {
        return new Message(
                row.getLong("id"),
                Box.valueOf(row.getString("box")),
                row.getString("mailbox"),
                row.getString("subject"),
                row.getString("payload"),
                Stage.valueOf(row.getString("state")),
                row.getInt("attempts"),
                row.getString("cause"),
                Instant.ofEpochMilli(row.getLong("created_at")));
    }
}
