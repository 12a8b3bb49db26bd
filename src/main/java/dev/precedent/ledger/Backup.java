package dev.precedent.ledger;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the ledger as it is at one moment, while hubs go on using it. */
public final class Backup {
    private static final int PAGE = 500;

    private final Ledger ledger;
    private final ZipOutputStream zip;

    private Backup(Ledger ledger, ZipOutputStream zip) {
        this.ledger = ledger;
        this.zip = zip;
    }

    /** The file appears only when it is whole, and only its owner can read it. */
    public static Manifest write(DatabaseSettings database, Path ledgerFile, Path file, Instant now)
            throws IOException {
        // As it is, since a newer release is often asked for a backup just before it upgrades the ledger.
        try (Ledger ledger = Ledger.asItIs(database, ledgerFile)) {
            int schema = ledger.engine().schema().version();
            if (schema == 0) {
                throw new InvalidInput(ledger.place() + " holds no ledger yet");
            }
            Path partial =
                    Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), "backup", ".partial");
            try {
                Manifest manifest;
                try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
                    zip.setLevel(Deflater.BEST_SPEED);
                    List<Tables.Table> tables = Tables.of(ledger);
                    manifest = ledger.snapshot(() -> new Backup(ledger, zip).all(tables, schema, now));
                }
                try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
                return manifest;
            } finally {
                Files.deleteIfExists(partial);
            }
        }
    }

    private Manifest all(List<Tables.Table> tables, int schema, Instant now) {
        try {
            Map<String, Long> rows = new TreeMap<>();
            for (Tables.Table table : tables) {
                if (!Tables.PASSING.contains(table.name())) {
                    zip.putNextEntry(new ZipEntry(Manifest.fileOf(table.name())));
                    rows.put(table.name(), copy(table));
                }
            }
            Manifest manifest = new Manifest(
                    Manifest.FORMAT,
                    schema,
                    now,
                    rows,
                    new TreeMap<>(ledger.engine().serials(ledger.client())));
            zip.putNextEntry(new ZipEntry(Manifest.FILE));
            zip.write(Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
            return manifest;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In pages by key, so that no driver holds a whole table in memory. */
    private long copy(Tables.Table table) throws IOException {
        String key = String.join(", ", table.key());
        List<Object> after = List.of();
        for (long copied = 0; ; copied += PAGE) {
            String query = "select * from " + table.name()
                    + (after.isEmpty()
                            ? ""
                            : " where (" + key + ") > (" + String.join(", ", Collections.nCopies(after.size(), "?"))
                                    + ")")
                    + (key.isEmpty() ? "" : " order by " + key + " limit " + PAGE);
            List<Map<String, Object>> page = ledger.sql(query)
                    .params(after)
                    .query((row, n) -> values(table, row))
                    .list();
            for (Map<String, Object> row : page) {
                zip.write(Json.MAPPER.writeValueAsBytes(row));
                zip.write('\n');
            }
            if (key.isEmpty() || page.size() < PAGE) {
                return copied + page.size();
            }
            after = table.key().stream()
                    .map(column -> requireNonNull(page.get(PAGE - 1).get(column)))
                    .toList();
        }
    }

    private static Map<String, Object> values(Tables.Table table, ResultSet row) throws SQLException {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Map.Entry<String, Tables.Kind> column : table.columns().entrySet()) {
            String name = column.getKey();
            Object value =
                    switch (column.getValue()) {
                        case TEXT -> row.getString(name);
                        case INTEGER -> row.getLong(name);
                        case REAL -> row.getDouble(name);
                        case BOOLEAN -> row.getBoolean(name);
                        case BYTES -> row.getBytes(name);
                    };
            if (!row.wasNull()) {
                values.put(name, value);
            }
        }
        return values;
    }
}
