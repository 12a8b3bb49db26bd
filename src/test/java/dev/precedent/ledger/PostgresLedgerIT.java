package dev.precedent.ledger;

import static dev.precedent.support.TestHub.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.support.RealPostgres;
import dev.precedent.support.TestCertificate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("system-packages")
class PostgresLedgerIT extends LedgerContract {
    @Override
    DatabaseSettings newDatabase() {
        return RealPostgres.SERVER.database();
    }

    @Test
    void oneNodeLeadsUntilItIsGone() {
        Claims ours = new Claims(ledger);
        try (Ledger other = Ledger.open(database, file())) {
            assertThat(new Claims(other).lead("sync", () -> {})).isTrue();
            assertThat(ours.lead("sync", () -> state.put("ran", 1))).isFalse();
            assertThat(ours.once("another", () -> {})).isTrue();
            assertThat(state.get("ran", Integer.class)).isEmpty();
        }
        eventually(() -> assertThat(ours.lead("sync", () -> {})).isTrue());
    }

    @Test
    void aNodeThatLostItsClaimCannotWriteWhatItWasWorkingOn() {
        assertThatThrownBy(() -> new Claims(ledger).once("ticket", () -> {
                    ledger.column(
                            Boolean.class,
                            "select pg_terminate_backend(pid, 5000) from (select distinct pid from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())) holders");
                    state.put("late", 1);
                }))
                .isInstanceOf(Outage.class)
                .hasMessageContaining("lost its connection");
        assertThat(state.get("late", Integer.class)).isEmpty();
    }

    @Test
    void aWrongPasswordOrCertificateIsRefusedWithoutShowingThePassword() {
        assertThatThrownBy(() -> Ledger.open(
                        new DatabaseSettings(database.url(), "hub", new Secret("hush"), database.ca()), file()))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("hush");
        assertThatThrownBy(() -> Ledger.open(
                        new DatabaseSettings(
                                database.url(),
                                "hub",
                                database.password(),
                                TestCertificate.make().file().toString()),
                        file()))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("SSL");
    }
}
