package dev.precedent.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.common.InvalidInput;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerTest {
    @TempDir
    Path folder;

    @Test
    void aFailedTransactionLeavesNothing() {
        try (Ledger ledger = Ledger.open(folder.resolve("ledger.db"))) {
            State state = new State(ledger);
            assertThatThrownBy(() -> ledger.run(() -> {
                        state.put("a", 1);
                        throw new IllegalStateException("late");
                    }))
                    .hasMessage("late");
            assertThat(state.get("a", Integer.class)).isEmpty();
        }
    }

    @Test
    void aLedgerFromALaterReleaseIsRefused() {
        try (Ledger ledger = Ledger.open(folder.resolve("ledger.db"))) {
            ledger.update(
                    "insert into flyway_schema_history values (99, '99', 'later', 'SQL', 'V99__later.sql', 1, '', '2030-01-01 00:00:00.000', 1, true)");
        }
        assertThatThrownBy(() -> Ledger.open(folder.resolve("ledger.db")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("newer release");
    }
}
