package dev.precedent.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.advice.Note;
import dev.precedent.callback.Callback;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.mailbox.Mailbox;
import dev.precedent.mailbox.Message;
import dev.precedent.mailbox.Messages;
import dev.precedent.memory.Memory;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the ledger must do on either database. */
abstract class LedgerContract {
    private static final Instant NOW = Instant.parse("2025-01-01T00:00:00Z");

    @TempDir
    Path folder;

    DatabaseSettings database;
    Ledger ledger;
    State state;

    /** For a new, empty ledger. */
    abstract DatabaseSettings newDatabase();

    @BeforeEach
    void open() {
        database = newDatabase();
        ledger = Ledger.open(database, file());
        state = new State(ledger);
    }

    @AfterEach
    void close() {
        ledger.close();
    }

    Path file() {
        return folder.resolve("a ledger?#.db");
    }

    @Test
    void aFailedTransactionLeavesNothing() {
        assertThatThrownBy(() -> ledger.run(() -> {
                    state.put("a", 1);
                    throw new IllegalStateException("late");
                }))
                .hasMessage("late");
        assertThat(state.get("a", Integer.class)).isEmpty();
    }

    @Test
    void writersInSeveralProcessesTakeTurns() {
        try (Ledger other = Ledger.open(database, file())) {
            Stream.of(ledger, other, ledger, other)
                    .map(each -> CompletableFuture.runAsync(
                            () -> {
                                State counter = new State(each);
                                IntStream.range(0, 50)
                                        .forEach(n -> each.run(() -> counter.put(
                                                "n",
                                                counter.get("n", Integer.class).orElse(0) + 1)));
                            },
                            work -> new Thread(work).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        assertThat(state.get("n", Integer.class)).hasValue(200);
    }

    @Test
    void aSnapshotSeesOneMomentAndHoldsNoWriterUp() {
        state.put("n", 1);
        assertThat(ledger.snapshot(() -> {
                    int before = state.get("n", Integer.class).orElseThrow();
                    CompletableFuture.runAsync(() -> state.put("n", 2)).join();
                    return List.of(before, state.get("n", Integer.class).orElseThrow());
                }))
                .containsExactly(1, 1);
        assertThat(state.get("n", Integer.class)).hasValue(2);
    }

    @Test
    void anyTextIsStored() {
        String text = "NUL \0, quote ', question ?, colon :name, emoji \uD83D\uDE00, \\u0000";
        Tickets tickets = new Tickets(ledger);
        tickets.store(ticket("A-1", text));
        assertThat(tickets.require("A-1").ticket().summary()).isEqualTo(text);
        assertThat(tickets.find("no\0such")).isEmpty();
        assertThat(tickets.of(Set.of(), 5)).isEmpty();
    }

    @Test
    void messagesWithOneSubjectComeInOrderAndOthersDoNotWait() {
        Messages messages = new Messages(ledger, Clock.systemUTC());
        Mailbox<String> inbox = messages.inbox("test", String.class);
        inbox.add("a", "first");
        inbox.add("a", "second");
        inbox.add(null, "other");
        List<Message> due = inbox.due();
        assertThat(due).extracting(inbox::open).containsExactly("first", "other");
        inbox.complete(due.get(0));
        assertThat(messages.ifDue(due.get(0).id())).isEmpty();
        assertThat(inbox.due()).extracting(inbox::open).containsExactly("second", "other");
    }

    @Test
    void aLedgerFromALaterReleaseIsRefused() {
        comeFromALaterRelease();
        assertThatThrownBy(() -> Ledger.open(database, file()))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("newer release");
    }

    @Test
    void aBackupIsRestoredWholeIntoEitherKindAndGivesNoIdTwice() throws IOException {
        Tickets tickets = new Tickets(ledger);
        ledger.run(() -> IntStream.rangeClosed(1, 1001).forEach(n -> tickets.store(ticket("A-" + n, "Größe\n" + n))));
        ledger.update("delete from ticket where key = 'A-1001'");
        ledger.update("insert into vector values ('t1', 1, null, 'm', 'h', ?)", (Object) new byte[] {0, -1, 7});
        ledger.update("insert into customer values ('c', 'C', 'c', 0.1, null, true)");
        Path zip = folder.resolve("desk.zip");
        assertThat(Backup.write(database, file(), zip, NOW).tickets()).isEqualTo(1000);

        // Through SQLite, so that on PostgreSQL both directions are tried.
        Path middle = folder.resolve("middle.db");
        Restore.read(zip, DatabaseSettings.at(""), middle, NOW);
        Backup.write(DatabaseSettings.at(""), middle, zip, NOW);
        DatabaseSettings target = newDatabase();
        Restore.read(zip, target, folder.resolve("copy.db"), NOW);
        try (Ledger copy = Ledger.open(target, folder.resolve("copy.db"))) {
            for (String table : List.of("ticket", "ticket_key", "vector", "customer")) {
                String all = "select * from " + table + " order by 1";
                assertThat(copy.sql(all).query().listOfRows())
                        .usingRecursiveComparison()
                        .isEqualTo(ledger.sql(all).query().listOfRows());
            }
            assertThat(new Tickets(copy).storeIfNew(ticket("B-1", "New"))).hasValue(1002L);
        }
        assertThatThrownBy(() -> Restore.read(zip, database, file(), NOW)).hasMessageContaining("already holds a desk");
    }

    @Test
    void aDamagedOrLaterBackupRestoresNothing() throws IOException {
        new Tickets(ledger).store(ticket("A-1", "Blank invoice"));
        Path zip = folder.resolve("desk.zip");
        Backup.write(database, file(), zip, NOW);
        DatabaseSettings target = newDatabase();
        Path copy = folder.resolve("copy.db");
        edit(zip, "ticket_key.jsonl", rows -> "");
        assertThatThrownBy(() -> Restore.read(zip, target, copy, NOW))
                .hasMessageContaining("ticket_key.jsonl is not as it was written");
        edit(zip, "manifest.json", json -> json.replaceFirst("\"format\" : 1", "\"format\" : 2"));
        assertThatThrownBy(() -> Restore.read(zip, target, copy, NOW)).hasMessageContaining("newer release");
        try (Ledger left = Ledger.open(target, copy)) {
            assertThat(new Tickets(left).count()).isZero();
        }
    }

    /** The fixture stays as it is for good: every later release must restore it. */
    @Test
    void aBackupOfTheFirstFormatIsRestored() throws IOException {
        DatabaseSettings target = newDatabase();
        Path copy = folder.resolve("copy.db");
        Manifest manifest = Restore.read(Path.of("src/test/resources/backups/format-1.zip"), target, copy, NOW);
        try (Ledger restored = Ledger.open(target, copy)) {
            assertThat(new Tickets(restored).find(new Tickets(restored).idsSince(Instant.EPOCH)))
                    .hasSize((int) manifest.tickets())
                    .isNotEmpty();
            assertThat(restored.column(String.class, "select body from callback"))
                    .isNotEmpty()
                    .allSatisfy(body -> Json.read(body, Callback.class));
            assertThat(restored.column(String.class, "select body from memory"))
                    .isNotEmpty()
                    .allSatisfy(body -> Json.read(body, Memory.class));
            assertThat(restored.column(String.class, "select body from note"))
                    .isNotEmpty()
                    .allSatisfy(body -> Json.read(body, Note.class));
        }
    }

    void comeFromALaterRelease() {
        ledger.update(
                "insert into flyway_schema_history values (99, '99', 'later', 'SQL', 'V99__later.sql', 1, '', '2030-01-01 00:00:00.000', 1, true)");
    }

    private static void edit(Path zip, String name, UnaryOperator<String> change) throws IOException {
        try (var files = FileSystems.newFileSystem(zip)) {
            Files.writeString(files.getPath(name), change.apply(Files.readString(files.getPath(name))));
        }
    }

    private static Ticket ticket(String key, String summary) {
        return new Ticket(
                key,
                null,
                Ticket.Origin.API,
                summary,
                "",
                new Ticket.People(null, new Party("c", "C"), null),
                NOW,
                NOW,
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false);
    }
}
