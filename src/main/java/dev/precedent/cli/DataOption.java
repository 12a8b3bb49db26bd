package dev.precedent.cli;

import dev.precedent.ledger.DataFolder;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The --data option. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The data folder (default: ./data).")
    private Path folder = Path.of("data");

    Path path() {
        return folder.toAbsolutePath().normalize();
    }

    DataFolder open() {
        return DataFolder.open(folder);
    }
}
