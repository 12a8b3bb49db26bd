package dev.precedent.cli;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.hub.Doctor;
import dev.precedent.hub.Hub;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.ledger.Ledger;
import dev.precedent.status.Finding;
import dev.precedent.terminal.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "doctor",
        description = {"Check the set-up, without writing anything.", "Each failure says what to change."})
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    private final Page page = new Page(System.out);
    private int failures;

    @Override
    public Integer call() throws IOException {
        try (Lifetime lifetime = new Lifetime()) {
            Path folder = data.path();
            boolean exists = DataFolder.holdsLedger(folder);
            Path nearest = Stream.iterate(folder, Path::getParent)
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow();
            report(
                    Files.isDirectory(nearest) && Files.isWritable(nearest)
                            ? Finding.ok(
                                    "Data folder", folder + (exists ? "" : ", which 'serve' or 'import' will set up"))
                            : Finding.failure(
                                    "Data folder",
                                    "cannot write to " + nearest + "; name another with --data, or change its owner"));

            DatabaseSettings database = Hub.database();
            if (database.isSet() || exists) {
                try {
                    DataFolder.visit(folder).refuseSecondLedger(database);
                    Ledger.open(database, DataFolder.visit(folder).ledgerFile()).close();
                    exists = true;
                } catch (InvalidInput e) {
                    report(Finding.failure(
                            "Ledger",
                            Causes.describe(e)
                                    + (database.isSet()
                                            ? ""
                                            : "; restore a backup, or name another folder with --data")));
                    exists = false;
                }
            }
            if (!exists) {
                // The checks need a hub, and a hub needs a ledger.
                Path scratch = Files.createTempDirectory("precedent-doctor");
                lifetime.atEnd(() -> FileSystemUtils.deleteRecursively(scratch.toFile()));
                folder = scratch;
            }
            boolean ledgerFailed = failures > 0;
            lifetime.keep(exists ? Hub.visit(folder) : Hub.visit(folder, "precedent.database"))
                    .get(Doctor.class)
                    .examine(finding -> {
                        if (!ledgerFailed || !finding.subject().equals("Ledger")) {
                            report(finding);
                        }
                    });
        }
        page.paragraph(failures == 0 ? "No check failed." : Plural.of(failures, "check") + " failed.");
        return failures == 0 ? 0 : Precedent.FAILED;
    }

    private void report(Finding finding) {
        failures += finding.level() == Finding.Level.FAIL ? 1 : 0;
        page.labelled(
                finding.level() == Finding.Level.OK ? "ok" : finding.level().name(),
                finding.subject() + ": " + finding.text());
    }
}
