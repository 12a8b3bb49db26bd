package dev.precedent.ledger;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.commons.dbcp2.BasicDataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The database and its transactions. A change is on disk when {@link #write} returns. */
public final class Ledger implements AutoCloseable {
    private final BasicDataSource connections;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;
    // SQLite has one writer and makes the others poll; queueing here keeps a bulk load from starving a request.
    private final ReentrantLock writer = new ReentrantLock(true);

    private final ScheduledExecutorService upkeep = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "checkpoint");
        thread.setDaemon(true);
        return thread;
    });

    @SuppressWarnings("FutureReturnValueIgnored") // The task throws nothing.
    private Ledger(BasicDataSource connections) {
        this.connections = connections;
        this.sql = JdbcClient.create(connections);
        this.transactions = new TransactionTemplate(new JdbcTransactionManager(connections));
        upkeep.scheduleWithFixedDelay(this::checkpoint, 1, 1, TimeUnit.SECONDS);
    }

    /** Opens the file, creating or migrating it as needed. */
    public static Ledger open(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(30_000);
        config.enforceForeignKeys(true);
        // Otherwise the driver follows every insert with a query.
        config.setGetGeneratedKeys(false);
        config.setCacheSize(-16_000);
        SQLiteDataSource database = new SQLiteDataSource(config);
        database.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        try {
            Flyway.configure()
                    .dataSource(database)
                    .placeholders(Map.of("serial", "integer primary key autoincrement", "blob", "blob"))
                    // By default Flyway accepts a schema from a later release.
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
        } catch (FlywayValidateException e) {
            throw new InvalidInput(file + " was written by a newer release of Precedent; use that release", e);
        } catch (FlywayException e) {
            throw new InvalidInput("cannot open the ledger " + file + ": " + Causes.describe(e), e);
        }
        BasicDataSource pool = new BasicDataSource();
        pool.setDriver(new JDBC());
        pool.setUrl(database.getUrl());
        config.toProperties().forEach((name, value) -> pool.addConnectionProperty(name.toString(), value.toString()));
        pool.setConnectionInitSqls(
                List.of("pragma wal_autocheckpoint = 10000", "pragma journal_size_limit = 67108864"));
        pool.setMaxTotal(8);
        pool.setMaxWait(Duration.ofSeconds(30));
        pool.setTestOnBorrow(false);
        // The driver keeps no statements, and preparing one costs as much as running it.
        pool.setPoolPreparedStatements(true);
        pool.setMaxOpenPreparedStatements(200);
        return new Ledger(pool);
    }

    public JdbcClient.StatementSpec sql(String statement) {
        return sql.sql(statement);
    }

    /** Runs the work in one transaction, or in the caller's if there is one. */
    public <T> T write(Supplier<T> work) {
        if (writer.isHeldByCurrentThread() && TransactionSynchronizationManager.isActualTransactionActive()) {
            return work.get();
        }
        writer.lock();
        try {
            return requireNonNull(transactions.execute(status -> work.get()));
        } finally {
            writer.unlock();
        }
    }

    public void run(Runnable work) {
        write(() -> {
            work.run();
            return true;
        });
    }

    /** One change, with its parameters in order; returns the number of rows. */
    public int update(String statement, @Nullable Object... parameters) {
        return write(() -> sql(statement).params(parameters).update());
    }

    public long count(String query, Object... parameters) {
        return sql(query).params(parameters).query(Long.class).single();
    }

    public boolean isIntact() {
        return column(String.class, "pragma quick_check").equals(List.of("ok"));
    }

    /** The only column of every row. */
    public <T> List<T> column(Class<T> type, String query, Object... parameters) {
        return sql(query).params(parameters).query(type).list().stream()
                .map(Objects::requireNonNull)
                .toList();
    }

    @Override
    public void close() {
        upkeep.shutdown();
        try {
            connections.close();
        } catch (SQLException e) {
            throw new IllegalStateException("the ledger could not be closed", e);
        }
    }

    /** Runs several reads that must agree with each other. */
    public <T> T snapshot(Supplier<T> reads) {
        writer.lock();
        try {
            return reads.get();
        } finally {
            writer.unlock();
        }
    }

    /** Moves the log into the file. Left to SQLite, that happens within a commit, while every other writer waits. */
    private void checkpoint() {
        try {
            sql("pragma wal_checkpoint(passive)").query().singleRow();
        } catch (DataAccessException e) {
            // The next commit meets the same fault, and reports it.
        }
    }
}
