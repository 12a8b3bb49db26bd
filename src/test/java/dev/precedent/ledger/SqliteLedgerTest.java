package dev.precedent.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SqliteLedgerTest extends LedgerContract {
    @Override
    DatabaseSettings newDatabase() {
        return DatabaseSettings.at("");
    }

    @Test
    void aLaterReleasesFilesAreLeftUntouchedEvenWithALogFromACrash() throws IOException {
        comeFromALaterRelease();
        Path crashed = Files.createDirectory(folder.resolve("crashed"));
        Files.copy(file(), crashed.resolve("ledger.db"));
        byte[] log = Files.readAllBytes(Files.copy(Path.of(file() + "-wal"), crashed.resolve("ledger.db-wal")));
        byte[] before = Files.readAllBytes(crashed.resolve("ledger.db"));
        assertThatThrownBy(() -> Ledger.open(crashed.resolve("ledger.db"))).hasMessageContaining("newer release");
        assertThat(crashed.resolve("ledger.db")).hasBinaryContent(before);
        assertThat(crashed.resolve("ledger.db-wal")).hasBinaryContent(log);
    }
}
