package dev.precedent.ledger;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import javax.sql.DataSource;
import org.apache.commons.dbcp2.BasicDataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** The ledger as a file in the data folder. */
final class Sqlite implements Engine {
    private final Path file;
    private final BasicDataSource pool = new BasicDataSource();

    Sqlite(Path file) {
        this.file = file.toAbsolutePath();
        if (Files.exists(file)) {
            SQLiteConfig looking = new SQLiteConfig();
            // Closing a writable connection would move a log that was left behind into the file.
            looking.setReadOnly(Files.exists(file.resolveSibling(file.getFileName() + "-wal")));
            schema(looking).refuseNewer();
        }
        pool.setDriver(new JDBC());
        pool.setUrl(url());
        config().toProperties().forEach((name, value) -> pool.addConnectionProperty(name.toString(), value.toString()));
        pool.setConnectionInitSqls(
                List.of("pragma wal_autocheckpoint = 10000", "pragma journal_size_limit = 67108864"));
        pool.setMaxTotal(8);
        pool.setMaxWait(Duration.ofSeconds(30));
        pool.setTestOnBorrow(false);
        // The driver keeps no statements, and preparing one costs as much as running it.
        pool.setPoolPreparedStatements(true);
        pool.setMaxOpenPreparedStatements(200);
    }

    @Override
    public String place() {
        return file.toString();
    }

    @Override
    public DataSource connections() {
        return pool;
    }

    @Override
    public Schema schema() {
        return schema(config());
    }

    @Override
    public Locks locks() {
        return Locks.UNSHARED;
    }

    @Override
    public Optional<String> outage(SQLException error) {
        SQLiteErrorCode code = SQLiteErrorCode.getErrorCode(error.getErrorCode() & 0xff);
        return Optional.ofNullable(
                switch (code) {
                    case SQLITE_FULL -> "The disk that holds " + file + " is full, so nothing can be stored; make room";
                    case SQLITE_IOERR, SQLITE_CANTOPEN, SQLITE_READONLY ->
                        "The ledger " + file + " cannot be written (" + code.name() + "); is its disk full?";
                    case SQLITE_BUSY -> "The ledger " + file + " is locked by another process";
                    default -> null;
                });
    }

    /** Transactions begin IMMEDIATE, which does the waiting. */
    @Override
    public boolean takeTurn(JdbcClient sql, OptionalLong holder) {
        return true;
    }

    @Override
    public String beginSnapshot() {
        return "begin deferred";
    }

    @Override
    public boolean isIntact(JdbcClient sql) {
        return sql.sql("pragma quick_check").query(String.class).list().equals(List.of("ok"));
    }

    @Override
    public Map<String, Long> serials(JdbcClient sql) {
        return sql
                .sql("select name, seq from sqlite_sequence")
                .query((row, n) -> Map.entry(row.getString(1), row.getLong(2)))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public void setSerial(JdbcClient sql, String table, long last) {
        sql.sql("delete from sqlite_sequence where name = ?").param(table).update();
        sql.sql("insert into sqlite_sequence values (?, ?)").params(table, last).update();
    }

    /** secure_delete alone would miss the copies that are left in pages when rows move between them. */
    @Override
    public boolean scrub(JdbcClient sql) {
        sql.sql("vacuum").update();
        return sql.sql("pragma wal_checkpoint(truncate)")
                .query((row, n) -> row.getInt(1) == 0)
                .single();
    }

    /** Moves the log into the file. Left to SQLite, that happens within a commit, while every other writer waits. */
    @Override
    public void upkeep(JdbcClient sql) {
        sql.sql("pragma wal_checkpoint(passive)").query().singleRow();
    }

    @Override
    public void close() throws SQLException {
        pool.close();
    }

    private Schema schema(SQLiteConfig config) {
        SQLiteDataSource database = new SQLiteDataSource(config);
        database.setUrl(url());
        return new Schema(database, place(), "integer primary key autoincrement", "blob");
    }

    private String url() {
        return "jdbc:sqlite:" + file.toUri();
    }

    private static SQLiteConfig config() {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(30_000);
        config.enforceForeignKeys(true);
        // Otherwise the driver follows every insert with a query.
        config.setGetGeneratedKeys(false);
        config.setCacheSize(-16_000);
        return config;
    }
}
