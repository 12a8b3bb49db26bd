package dev.precedent.importing;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A CSV file of Jira issues or of customers. */
final class CsvExport extends Export {
    /** Reads the file again from its start, to settle a value that is ambiguous by itself. */
    interface Rescan {
        <T> Set<T> evidence(Function<Row, Stream<T>> clues);
    }

    private final CsvRows rows;
    private final Function<Row, Entry> reader;

    CsvExport(CsvRows rows, Header header, ImportOptions options, Rescan rescan, Consumer<String> notices) {
        this.rows = rows;
        this.reader = header.isOfIssues()
                ? new CsvIssues(header, options, rescan, notices)::read
                : new CsvCustomers(header, options, rescan, notices)::read;
    }

    @Override
    protected long line() {
        return rows.line();
    }

    @Override
    protected @Nullable Entry read() throws IOException {
        Row row = rows.next();
        if (row == null) {
            return null;
        }
        try {
            row.requireAligned();
            return reader.apply(row);
        } catch (InvalidInput e) {
            return new Malformed(row.line(), Causes.describe(e));
        }
    }
}
