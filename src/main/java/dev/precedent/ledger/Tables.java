package dev.precedent.ledger;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The ledger's tables as they are, for a backup, which must not need a change whenever one is added. */
final class Tables {
    /** What a running hub keeps of its processes and visitors. */
    static final Set<String> PASSING = Set.of("node", "session", "sign_in_link");

    enum Kind {
        TEXT,
        INTEGER,
        REAL,
        BOOLEAN,
        BYTES;

        static Kind of(String declared) {
            String type = declared.toLowerCase(Locale.ROOT);
            return type.startsWith("bool")
                    ? BOOLEAN
                    : type.equals("blob") || type.equals("bytea")
                            ? BYTES
                            : type.contains("int") || type.contains("serial")
                                    ? INTEGER
                                    : type.startsWith("double") || type.startsWith("float") ? REAL : TEXT;
        }
    }

    /** @param key the primary key's columns, which may be none */
    record Table(String name, Map<String, Kind> columns, List<String> key) {}

    private Tables() {}

    /** Each comes after those that it refers to. */
    static List<Table> of(Ledger ledger) {
        try (Connection connection = ledger.engine().connections().getConnection()) {
            DatabaseMetaData about = connection.getMetaData();
            String schema = connection.getSchema();
            Map<String, Table> ordered = new LinkedHashMap<>();
            for (String name : column(about.getTables(null, schema, "%", new String[] {"TABLE"}), "TABLE_NAME")) {
                if (!name.startsWith("flyway_") && !name.startsWith("sqlite_")) {
                    add(name, about, schema, ordered);
                }
            }
            return List.copyOf(ordered.values());
        } catch (SQLException e) {
            throw Ledger.explained(new IllegalStateException(e), ledger.engine());
        }
    }

    private static void add(String name, DatabaseMetaData about, @Nullable String schema, Map<String, Table> ordered)
            throws SQLException {
        if (ordered.containsKey(name)) {
            return;
        }
        for (String parent : column(about.getImportedKeys(null, schema, name), "PKTABLE_NAME")) {
            add(parent, about, schema, ordered);
        }
        Map<String, Kind> columns = new LinkedHashMap<>();
        try (ResultSet rows = about.getColumns(null, schema, name, "%")) {
            while (rows.next()) {
                if (name.equals(rows.getString("TABLE_NAME"))) {
                    columns.put(rows.getString("COLUMN_NAME"), Kind.of(rows.getString("TYPE_NAME")));
                }
            }
        }
        Map<Integer, String> key = new TreeMap<>();
        try (ResultSet rows = about.getPrimaryKeys(null, schema, name)) {
            while (rows.next()) {
                key.put(rows.getInt("KEY_SEQ"), rows.getString("COLUMN_NAME"));
            }
        }
        ordered.put(name, new Table(name, columns, List.copyOf(key.values())));
    }

    private static List<String> column(ResultSet rows, String name) throws SQLException {
        try (rows) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(name));
            }
            return values;
        }
    }
}
