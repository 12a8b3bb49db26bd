package dev.precedent.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Loads a backup into an empty ledger of either kind: all of it, or nothing. */
public final class Restore {
    private static final int BATCH = 200;

    /** A hub that has only been started has rows in these. */
    private static final Set<String> BOOKKEEPING = Set.of("state", "audit");

    private final Ledger ledger;
    private final ZipFile zip;
    private final Manifest manifest;

    private Restore(Ledger ledger, ZipFile zip, Manifest manifest) {
        this.ledger = ledger;
        this.zip = zip;
        this.manifest = manifest;
    }

    /** @throws InvalidInput unless this is a backup in a format that this release reads */
    public static Manifest examine(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            JsonNode json = Json.MAPPER.readTree(open(zip, Manifest.FILE));
            if (json.path("format").asInt(0) > Manifest.FORMAT) {
                throw newer(file);
            }
            if (json.path("format").asInt(0) < 1
                    || json.path("schema").asInt(0) < 1
                    || !json.has("created")
                    || !json.path("rows").isObject()
                    || !json.path("serials").isObject()) {
                throw new IOException("its " + Manifest.FILE + " is not Precedent's");
            }
            return Json.MAPPER.treeToValue(json, Manifest.class);
        } catch (IOException | JacksonException e) {
            throw damaged(file, e);
        }
    }

    public static Manifest read(Path file, DatabaseSettings database, Path ledgerFile, Instant now) {
        Manifest manifest = examine(file);
        try (ZipFile zip = new ZipFile(file.toFile());
                Ledger ledger = Ledger.asItIs(database, ledgerFile)) {
            Schema schema = ledger.engine().schema();
            if (manifest.schema() > schema.latest()) {
                throw newer(file);
            }
            if (schema.version() > manifest.schema()) {
                throw occupied(ledger);
            }
            // The rows go into the tables as they were then, and are migrated as any ledger is.
            schema.migrateTo(manifest.schema());
            List<Tables.Table> tables = Tables.of(ledger);
            ledger.run(() -> new Restore(ledger, zip, manifest).all(tables, now));
            schema.migrate();
            return manifest;
        } catch (IOException | UncheckedIOException | JacksonException | DataAccessException e) {
            throw damaged(file, e);
        }
    }

    private void all(List<Tables.Table> tables, Instant now) {
        Claims claims = new Claims(ledger);
        if (ledger.column(String.class, "select id from node").stream().anyMatch(claims::isTaken)) {
            throw new InvalidInput("a hub is running on " + ledger.place() + "; stop it first");
        }
        for (Tables.Table table : tables) {
            if (BOOKKEEPING.contains(table.name()) || Tables.PASSING.contains(table.name())) {
                ledger.update("delete from " + table.name());
            } else if (ledger.count("select count(*) from " + table.name()) > 0) {
                throw occupied(ledger);
            }
        }
        for (Tables.Table table : tables) {
            if (!Tables.PASSING.contains(table.name())) {
                load(table);
            }
        }
        tables.forEach(table -> Optional.ofNullable(manifest.serials().get(table.name()))
                .ifPresent(last -> ledger.engine().setSerial(ledger.client(), table.name(), last)));
        new State(ledger).restored(now);
    }

    private void load(Tables.Table table) {
        CRC32 sum = new CRC32();
        String name = Manifest.fileOf(table.name());
        try (var lines =
                new BufferedReader(new InputStreamReader(new CheckedInputStream(open(zip, name), sum), UTF_8))) {
            long count = 0;
            List<JsonNode> batch = new ArrayList<>();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                batch.add(Json.MAPPER.readTree(line));
                if (++count % BATCH == 0) {
                    insert(table, batch);
                }
            }
            insert(table, batch);
            // ZipFile does not check what it reads.
            if (sum.getValue() != zip.getEntry(name).getCrc()
                    || count != manifest.rows().getOrDefault(table.name(), -1L)) {
                throw new IOException(name + " is not as it was written");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void insert(Tables.Table table, List<JsonNode> rows) {
        if (rows.isEmpty()) {
            return;
        }
        List<@Nullable Object> values = new ArrayList<>();
        rows.forEach(row -> table.columns().forEach((name, kind) -> values.add(value(row.path(name), kind))));
        String one = "(" + String.join(", ", Collections.nCopies(table.columns().size(), "?")) + ")";
        ledger.update(
                "insert into %s (%s) values %s"
                        .formatted(
                                table.name(),
                                String.join(", ", table.columns().keySet()),
                                String.join(", ", Collections.nCopies(rows.size(), one))),
                values.toArray());
        rows.clear();
    }

    private static @Nullable Object value(JsonNode json, Tables.Kind kind) {
        if (json.isMissingNode() || json.isNull()) {
            return null;
        }
        return switch (kind) {
            case TEXT -> json.stringValue();
            case INTEGER -> json.longValue();
            case REAL -> json.doubleValue();
            case BOOLEAN -> json.booleanValue();
            case BYTES -> json.binaryValue();
        };
    }

    private static InputStream open(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException("it holds no " + name);
        }
        return zip.getInputStream(entry);
    }

    private static InvalidInput newer(Path file) {
        return new InvalidInput(file + " was written by a newer release of Precedent; use that release");
    }

    private static InvalidInput occupied(Ledger ledger) {
        return new InvalidInput(ledger.place() + " already holds a desk; restore into an empty folder or database");
    }

    /** A parser's or the database's own words could quote a ticket. */
    private static InvalidInput damaged(Path file, Exception error) {
        return new InvalidInput(
                file + " is not a whole Precedent backup ("
                        + Causes.find(error, IOException.class)
                                .map(Throwable::getMessage)
                                .orElse("a row cannot be read")
                        + "); nothing was restored",
                error);
    }
}
