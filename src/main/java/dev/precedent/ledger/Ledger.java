package dev.precedent.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Causes;
import dev.precedent.common.Unavailable;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.SQLExceptionSubclassTranslator;
import org.springframework.jdbc.support.SQLExceptionTranslator;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The database and its transactions. A change is on disk when {@link #write} returns, and writes happen one at a time,
 * across all nodes. An outage or a full disk is thrown as {@link Outage}.
 */
public final class Ledger implements AutoCloseable {
    private final Engine engine;
    private final DataSource connections;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    // Writers that queued in the database would each hold a connection, and in SQLite a bulk load would starve them.
    private final ReentrantLock writer = new ReentrantLock(true);

    @SuppressWarnings("ThreadLocalUsage") // Each ledger has its own, and they are removed after use.
    private final ThreadLocal<OptionalLong> holder = ThreadLocal.withInitial(OptionalLong::empty);

    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<JdbcClient> snapshot = new ThreadLocal<>();

    private final ScheduledExecutorService upkeep = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "ledger-upkeep");
        thread.setDaemon(true);
        return thread;
    });

    @SuppressWarnings("FutureReturnValueIgnored") // The task throws nothing.
    private Ledger(Engine engine) {
        this.engine = engine;
        this.connections = new DelegatingDataSource(engine.connections()) {
            @Override
            public Connection getConnection() {
                try {
                    return super.getConnection();
                } catch (SQLException e) {
                    throw explained(new DataAccessResourceFailureException("no connection", e), engine);
                }
            }
        };
        this.sql = client(connections, engine);
        this.transactions = new TransactionTemplate(new DataSourceTransactionManager(connections));
        upkeep.scheduleWithFixedDelay(this::upkeep, 1, 1, TimeUnit.SECONDS);
    }

    /** Opens the file, creating or migrating it as needed. */
    public static Ledger open(Path file) {
        return open(DatabaseSettings.at(""), file);
    }

    /** Opens PostgreSQL if the settings name it, and else the file. */
    public static Ledger open(DatabaseSettings database, Path file) {
        Ledger ledger = asItIs(database, file);
        try {
            ledger.engine.schema().migrate();
            return ledger;
        } catch (RuntimeException e) {
            ledger.close();
            throw e;
        }
    }

    static Ledger asItIs(DatabaseSettings database, Path file) {
        return new Ledger(database.isSet() ? new Postgres(database) : new Sqlite(file));
    }

    public JdbcClient.StatementSpec sql(String statement) {
        return client().sql(statement);
    }

    /** Runs the work in one transaction, or in the caller's if there is one. */
    public <T> T write(Supplier<T> work) {
        if (isWriting()) {
            return work.get();
        }
        writer.lock();
        try {
            return requireNonNull(transactions.execute(status -> {
                if (!engine.takeTurn(sql, holder.get())) {
                    throw new Outage("This node lost its connection to " + place() + ", and with it its work");
                }
                return work.get();
            }));
        } catch (TransactionSystemException e) {
            // After a full disk SQLite has rolled back by itself, and complains when it is asked to.
            throw explained(e.getApplicationException() instanceof RuntimeException first ? first : e, engine);
        } catch (TransactionException e) {
            throw explained(e, engine);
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

    /** The only column of every row. */
    public <T> List<T> column(Class<T> type, String query, Object... parameters) {
        return sql(query).params(parameters).query(type).list().stream()
                .map(Objects::requireNonNull)
                .toList();
    }

    /** Runs several reads that must agree with each other. No writer waits for them. */
    public <T> T snapshot(Supplier<T> reads) {
        if (isWriting() || snapshot.get() != null) {
            return reads.get();
        }
        try (Connection connection = connections.getConnection()) {
            JdbcClient frozen = client(new SingleConnectionDataSource(connection, true), engine);
            frozen.sql(engine.beginSnapshot()).update();
            snapshot.set(frozen);
            try {
                return reads.get();
            } finally {
                snapshot.remove();
                frozen.sql("rollback").update();
            }
        } catch (SQLException e) {
            throw explained(new DataAccessResourceFailureException("no snapshot", e), engine);
        }
    }

    /** Overwrites what has been deleted, while every writer waits; false if it must be tried again. */
    public boolean scrub() {
        writer.lock();
        try {
            return engine.scrub(sql);
        } finally {
            writer.unlock();
        }
    }

    public boolean isIntact() {
        return engine.isIntact(sql);
    }

    /** Whether other nodes may be using it. */
    public boolean isShared() {
        return engine instanceof Postgres;
    }

    public String place() {
        return engine.place();
    }

    @Override
    public void close() {
        upkeep.shutdown();
        try {
            engine.close();
        } catch (SQLException e) {
            throw new IllegalStateException("the ledger could not be closed", e);
        }
    }

    Engine engine() {
        return engine;
    }

    JdbcClient client() {
        return requireNonNullElse(snapshot.get(), sql);
    }

    /** The work's writes are refused once this holder has lost its locks. */
    void workFor(long number, Runnable work) {
        OptionalLong outer = holder.get();
        holder.set(outer.isPresent() ? outer : OptionalLong.of(number));
        try {
            work.run();
        } finally {
            if (outer.isEmpty()) {
                holder.remove();
            }
        }
    }

    static JdbcClient client(DataSource connections, Engine engine) {
        JdbcTemplate template = new JdbcTemplate(connections);
        SQLExceptionTranslator usual = new SQLExceptionSubclassTranslator();
        template.setExceptionTranslator((task, statement, error) -> {
            engine.outage(error).ifPresent(cause -> {
                throw new Outage(cause);
            });
            return usual.translate(task, statement, error);
        });
        return JdbcClient.create(template);
    }

    static RuntimeException explained(RuntimeException error, Engine engine) {
        return Causes.<Unavailable>find(error, Unavailable.class)
                .or(() -> Causes.find(error, SQLException.class)
                        .flatMap(engine::outage)
                        .map(Outage::new))
                .<RuntimeException>map(outage -> outage)
                .orElse(error);
    }

    private boolean isWriting() {
        return writer.isHeldByCurrentThread() && TransactionSynchronizationManager.isActualTransactionActive();
    }

    private void upkeep() {
        try {
            engine.upkeep(sql);
        } catch (RuntimeException e) {
            // The next commit meets the same fault, and reports it.
        }
    }
}
