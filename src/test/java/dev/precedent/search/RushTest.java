package dev.precedent.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RushTest {
    @Test
    void itLastsWhileLargeBatchesComeAndNoLongerThanAMinute(@TempDir Path folder) {
        try (Ledger ledger = Ledger.open(folder.resolve("ledger.db"))) {
            at(ledger, 0).stored(99);
            assertThat(at(ledger, 0).isOn()).as("a small batch").isFalse();

            at(ledger, 10).stored(100);
            assertThat(at(ledger, 11).isOn()).isTrue();
            assertThat(at(ledger, 12).isOn()).as("after a pause").isFalse();
            assertThat(at(ledger, 9).isOn()).as("a clock that was set back").isFalse();

            at(ledger, 69).stored(100);
            assertThat(at(ledger, 69).isOn()).isTrue();
            at(ledger, 70).stored(100);
            assertThat(at(ledger, 70).isOn()).as("a minute into the load").isFalse();

            at(ledger, 200).stored(100);
            assertThat(at(ledger, 200).isOn()).as("the next load").isTrue();
        }
    }

    private static Rush at(Ledger ledger, int second) {
        return new Rush(new State(ledger), Clock.fixed(Instant.ofEpochSecond(second), ZoneOffset.UTC));
    }
}
