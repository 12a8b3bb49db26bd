package dev.precedent.cli;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.hub.Hub;
import dev.precedent.importing.ExportFile;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.ledger.Manifest;
import dev.precedent.ledger.Restore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = {
            "Load a backup into an empty data folder or database.",
            "With PRECEDENT_DATABASE_URL set, it moves the desk to PostgreSQL. It returns when the tickets are searchable."
        })
final class RestoreCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Parameters(paramLabel = "FILE", description = "What 'backup' wrote.")
    private Path file = Path.of("");

    @Override
    public Integer call() throws IOException {
        DatabaseSettings database = Hub.database();
        ExportFile.whyUnreadable(file).ifPresent(why -> {
            throw new InvalidInput(file + ": " + why);
        });
        Restore.examine(file);
        try (Lifetime lifetime = new Lifetime();
                DataFolder folder = data.open()) {
            if (!folder.owned()) {
                throw new InvalidInput(
                        "another Precedent is using " + folder.path() + "; restore into an empty folder");
            }
            folder.refuseSecondLedger(database);
            Manifest restored = Restore.read(file, database, folder.ledgerFile(), Instant.now());
            System.out.println("Restored %s as of %s into %s."
                    .formatted(
                            Plural.of(restored.tickets(), "ticket"),
                            restored.created().truncatedTo(ChronoUnit.SECONDS),
                            database.isSet() ? "PostgreSQL at " + database.place() : folder.path()));
            new Load(folder, lifetime).awaitSearchable();
            System.out.println("They are searchable. Repeat any erasure that was made after that time.");
        }
        return 0;
    }
}
