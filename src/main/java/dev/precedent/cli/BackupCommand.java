package dev.precedent.cli;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.hub.Hub;
import dev.precedent.ledger.Backup;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.ledger.Manifest;
import dev.precedent.ledger.Restore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = {
            "Write the whole desk to one file.",
            "It can run beside 'serve'. The file holds ticket text; settings and secrets are not in it."
        })
final class BackupCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Parameters(paramLabel = "FILE", description = "The backup to write, such as desk.zip.")
    private Path file = Path.of("");

    @Override
    public Integer call() {
        DatabaseSettings database = Hub.database();
        if (!database.isSet() && !DataFolder.holdsLedger(data.path())) {
            throw new InvalidInput(data.path() + " holds no ledger; name the folder with --data");
        }
        if (Files.exists(file)) {
            try {
                Restore.examine(file);
            } catch (InvalidInput e) {
                throw new InvalidInput(file + " exists and is no backup, so it is not replaced; name another file", e);
            }
        }
        try {
            Manifest written =
                    Backup.write(database, DataFolder.visit(data.path()).ledgerFile(), file, Instant.now());
            System.out.println("Wrote %s, with all that belongs to them, from %s to %s."
                    .formatted(
                            Plural.of(written.tickets(), "ticket"),
                            database.isSet() ? "PostgreSQL at " + database.place() : data.path(),
                            file));
            return 0;
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInput(
                    "cannot write " + file + " (" + Causes.describe(e) + "); does its folder exist, and has it room?",
                    e);
        }
    }
}
