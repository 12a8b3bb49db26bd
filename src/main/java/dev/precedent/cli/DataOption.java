package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.ledger.DataFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The --data option. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The data folder (default: ./data).")
    private @Nullable Path folder;

    boolean isGiven() {
        return folder != null;
    }

    Path path() {
        return requireNonNullElse(folder, Path.of("data")).toAbsolutePath().normalize();
    }

    DataFolder open() {
        return DataFolder.open(path());
    }
}
