package dev.precedent.ledger;

import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What differs between SQLite and PostgreSQL. All other SQL is written once, for both. */
interface Engine extends AutoCloseable {
    /** Where the ledger is, without any secret. */
    String place();

    DataSource connections();

    Schema schema();

    Locks locks();

    /** What to tell a person, if the error is the database's state and not the statement's fault. */
    Optional<String> outage(SQLException error);

    /**
     * Begins a write: waits until no other process is writing.
     *
     * @param holder the lock holder for which this thread works, if any
     * @return false if that holder has lost its locks
     */
    boolean takeTurn(JdbcClient sql, OptionalLong holder);

    /** The statement that begins a transaction in which every read sees one moment, and no writer waits. */
    String beginSnapshot();

    boolean isIntact(JdbcClient sql);

    /** The last id that each table has given out. */
    Map<String, Long> serials(JdbcClient sql);

    void setSerial(JdbcClient sql, String table, long last);

    /** Overwrites what has been deleted, as far as the database allows; false if a reader was in the way. */
    boolean scrub(JdbcClient sql);

    /** Called every second. */
    void upkeep(JdbcClient sql);

    @Override
    void close() throws SQLException;
}
