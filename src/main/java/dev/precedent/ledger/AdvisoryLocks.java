package dev.precedent.ledger;

import dev.precedent.common.Hashes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * PostgreSQL's advisory locks, on one connection of their own. The server frees them when that connection ends: at
 * once if the process dies, and after {@link Postgres#SILENCE} if it hangs or is cut off.
 */
final class AdvisoryLocks implements Locks {
    /** @param number a lock of its own, by which a transaction can tell that this connection still stands */
    private record Holder(Connection connection, long number, Set<String> names) {}

    private final DataSource fresh;
    private final JdbcClient pooled;
    private final String scope;
    private final UnaryOperator<RuntimeException> explain;
    private volatile @Nullable Holder holder;

    AdvisoryLocks(DataSource fresh, JdbcClient pooled, String scope, UnaryOperator<RuntimeException> explain) {
        this.fresh = fresh;
        this.pooled = pooled;
        this.scope = scope;
        this.explain = explain;
    }

    /** Locks are shared by a whole database, so the schema is part of their key. */
    long key(String name) {
        return HexFormat.fromHexDigitsToLong(Hashes.of(scope, name), 0, 16);
    }

    @Override
    public OptionalLong held(String name) {
        Holder now = holder;
        return now != null && now.names().contains(name) ? OptionalLong.of(now.number()) : OptionalLong.empty();
    }

    @Override
    public synchronized OptionalLong take(String name) {
        try {
            Holder now = connected();
            if (now.names().contains(name) || !ask(now, "select pg_try_advisory_lock(?)", key(name))) {
                return OptionalLong.empty();
            }
            now.names().add(name);
            return OptionalLong.of(now.number());
        } catch (SQLException e) {
            close();
            throw explain.apply(new IllegalStateException(e));
        }
    }

    @Override
    public synchronized void release(String name) {
        Holder now = holder;
        if (now != null && now.names().remove(name)) {
            askOrClose(now, "select pg_advisory_unlock(?)", key(name));
        }
    }

    @Override
    public boolean isTaken(String name) {
        return !pooled.sql("select pg_try_advisory_xact_lock_shared(?)")
                .param(key(name))
                .query(Boolean.class)
                .single();
    }

    /** Shows the server that this process is alive, and finds out if the connection has ended. */
    synchronized void beat() {
        Holder now = holder;
        if (now != null) {
            askOrClose(now, "select ? <> 0", now.number());
        }
    }

    synchronized void close() {
        Holder now = holder;
        holder = null;
        if (now != null) {
            JdbcUtils.closeConnection(now.connection());
        }
    }

    private Holder connected() throws SQLException {
        Holder now = holder;
        if (now == null) {
            now = new Holder(fresh.getConnection(), key(UUID.randomUUID().toString()), ConcurrentHashMap.newKeySet());
            holder = now;
            ask(
                    now,
                    "select set_config('idle_session_timeout', ?::text, false) is not null",
                    Postgres.SILENCE.toMillis());
            ask(now, "select pg_try_advisory_lock(?)", now.number());
        }
        return now;
    }

    private void askOrClose(Holder now, String query, long parameter) {
        try {
            ask(now, query, parameter);
        } catch (SQLException lost) {
            close();
        }
    }

    private static boolean ask(Holder now, String query, long parameter) throws SQLException {
        try (PreparedStatement statement = now.connection().prepareStatement(query)) {
            statement.setLong(1, parameter);
            try (ResultSet row = statement.executeQuery()) {
                return row.next() && row.getBoolean(1);
            }
        }
    }
}
