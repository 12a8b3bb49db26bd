package dev.precedent.ledger;

import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.apache.commons.dbcp2.BasicDataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The ledger in a PostgreSQL database, which several hubs can share. Writes take turns, as they do in SQLite. */
final class Postgres implements Engine {
    /** After this long, the server ends the locks and the transaction of a node that has gone quiet. */
    static final Duration SILENCE = Duration.ofSeconds(30);

    private static final String DRIVER = "org.postgresql.Driver";
    private static final int OLDEST_VERSION = 14;

    /** Classes of SQLSTATE: connection, sign-in, unknown database, resources, shutdown, I/O, a standby, a silence. */
    private static final Pattern OUTAGE = Pattern.compile("(?:08|28|3D|53|57P|58|25006|25P03).*");

    private final DatabaseSettings settings;
    private final DataSource fresh;
    private final BasicDataSource pool = new BasicDataSource();
    private final AdvisoryLocks locks;
    private final long turn;

    Postgres(DatabaseSettings settings) {
        this.settings = settings;
        Properties properties = new Properties();
        properties.putAll(settings.credentials());
        properties.putAll(Map.of(
                "ApplicationName", "precedent",
                "connectTimeout", "5",
                "socketTimeout", "120",
                "tcpKeepAlive", "true",
                // The detail of an error quotes the row.
                "logServerErrorDetail", "false"));
        DriverManagerDataSource unpooled = new DriverManagerDataSource(settings.jdbcUrl(), properties);
        unpooled.setDriverClassName(DRIVER);
        fresh = unpooled;
        String schemaName = schemaName(fresh, settings);
        schema().refuseNewer();

        pool.setDriverClassName(DRIVER);
        pool.setUrl(settings.jdbcUrl());
        properties.forEach((name, value) -> pool.addConnectionProperty(name.toString(), value.toString()));
        pool.setConnectionInitSqls(List.of("set idle_in_transaction_session_timeout = " + SILENCE.toMillis()));
        pool.setMaxTotal(12);
        pool.setMaxIdle(12);
        pool.setMaxWait(Duration.ofSeconds(30));
        // Testing at each use would double the round trips.
        pool.setTestOnBorrow(false);
        pool.setTestWhileIdle(true);
        pool.setNumTestsPerEvictionRun(12);
        pool.setDurationBetweenEvictionRuns(Duration.ofSeconds(2));
        pool.setLogExpiredConnections(false);
        locks = new AdvisoryLocks(fresh, Ledger.client(pool, this), schemaName, error -> Ledger.explained(error, this));
        turn = locks.key("the turn to write");
    }

    @Override
    public String place() {
        return "PostgreSQL at " + settings.place();
    }

    @Override
    public DataSource connections() {
        return new Lenient(pool);
    }

    @Override
    public Schema schema() {
        return new Schema(fresh, place(), "bigserial primary key", "bytea");
    }

    @Override
    public Locks locks() {
        return locks;
    }

    @Override
    public Optional<String> outage(SQLException error) {
        // The pool's own errors, such as a wait that ran out, have no state.
        return error.getSQLState() == null
                        || OUTAGE.matcher(error.getSQLState()).matches()
                ? Optional.of(place() + " cannot be used (" + Causes.describe(error) + ")")
                : Optional.empty();
    }

    /** If the holder's own lock can be had, its connection has ended. */
    @Override
    public boolean takeTurn(JdbcClient sql, OptionalLong holder) {
        boolean free = sql.sql("select pg_try_advisory_xact_lock_shared(?) from pg_advisory_xact_lock(?)")
                .params(holder.orElse(0), turn)
                .query(Boolean.class)
                .single();
        return holder.isEmpty() || !free;
    }

    @Override
    public String beginSnapshot() {
        return "begin isolation level repeatable read read only; set local idle_in_transaction_session_timeout = 0";
    }

    /** The server checks its own pages as it reads them. */
    @Override
    public boolean isIntact(JdbcClient sql) {
        return sql.sql("select count(*) >= 0 from state").query(Boolean.class).single();
    }

    @Override
    public Map<String, Long> serials(JdbcClient sql) {
        return sql
                .sql(
                        "select sequencename, last_value from pg_sequences where schemaname = current_schema() and last_value is not null")
                .query((row, n) -> Map.entry(row.getString(1).replaceFirst("_id_seq$", ""), row.getLong(2)))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public void setSerial(JdbcClient sql, String table, long last) {
        sql.sql("select setval(pg_get_serial_sequence(?, 'id'), ?)")
                .params(table, Math.max(1, last))
                .query()
                .singleRow();
    }

    /** Its files and its log are the server's own; autovacuum reuses the space. */
    @Override
    public boolean scrub(JdbcClient sql) {
        return true;
    }

    @Override
    public void upkeep(JdbcClient sql) {
        locks.beat();
    }

    @Override
    public void close() throws SQLException {
        locks.close();
        pool.close();
    }

    private static String schemaName(DataSource database, DatabaseSettings settings) {
        try (Connection connection = database.getConnection()) {
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_VERSION) {
                throw new InvalidInput(
                        "PostgreSQL at " + settings.place() + " must be version " + OLDEST_VERSION + " or later");
            }
            return String.valueOf(connection.getSchema());
        } catch (SQLException e) {
            // The driver repeats a URL that it cannot parse, and that may hold the password.
            throw new InvalidInput(
                    "cannot connect to PostgreSQL at %s (%s); check PRECEDENT_DATABASE_URL, _USER, _PASSWORD and _CA"
                            .formatted(
                                    settings.place(),
                                    String.valueOf(e.getMessage()).replace(settings.jdbcUrl(), "the URL")));
        }
    }
}
