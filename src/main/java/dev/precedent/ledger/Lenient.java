package dev.precedent.ledger;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.apache.commons.dbcp2.DelegatingConnection;
import org.apache.commons.dbcp2.DelegatingPreparedStatement;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Makes PostgreSQL take two things that SQLite does: an empty list after IN, and text with the character NUL. */
final class Lenient extends DelegatingDataSource {
    Lenient(DataSource connections) {
        super(connections);
    }

    @Override
    public Connection getConnection() throws SQLException {
        return new DelegatingConnection<>(super.getConnection()) {
            @Override
            public PreparedStatement prepareStatement(String sql) throws SQLException {
                return new DelegatingPreparedStatement(
                        this, getDelegate().prepareStatement(sql.replace(" in ()", " in (null)"))) {
                    @Override
                    public void setString(int position, @Nullable String text) throws SQLException {
                        super.setString(position, text == null ? null : text.replace('\0', '\uFFFD'));
                    }
                };
            }
        };
    }
}
