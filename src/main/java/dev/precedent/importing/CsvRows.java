package dev.precedent.importing;

import dev.precedent.common.InvalidInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file as people save it: any usual delimiter, titles above the header, empty rows, joined files. */
final class CsvRows {
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|', '^');
    private static final int TITLE_LINES = 50;

    /** Where the header is, and what separates its cells. */
    record Layout(int linesAbove, char delimiter, Header header) {
        /** The first line that reads as a header of issues or customers; failing that, the one that comes nearest. */
        static Layout of(String head, Map<String, Column> mapped) {
            List<String> lines = head.lines().limit(TITLE_LINES).toList();
            Layout nearest = new Layout(0, ',', new Header(List.of(), mapped));
            for (int above = 0; above < lines.size() && !nearest.isUsable(); above++) {
                for (char delimiter : DELIMITERS) {
                    Layout layout =
                            new Layout(above, delimiter, new Header(cells(lines.get(above), delimiter), mapped));
                    if (layout.score() > nearest.score()) {
                        nearest = layout;
                    }
                }
            }
            return nearest;
        }

        boolean isUsable() {
            return header.isOfIssues() || header.isOfCustomers();
        }

        private int score() {
            return (isUsable() ? 1_000_000 : 0)
                    + 1000 * header.recognised()
                    + Math.min(header.names().size(), 3);
        }

        private static List<String> cells(String line, char delimiter) {
            try (CSVParser parser = CSVParser.parse(line, format(delimiter))) {
                return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
            } catch (IOException | UncheckedIOException notCsv) {
                return List.of();
            }
        }
    }

    private final Layout layout;
    private final Map<String, Column> mapped;
    private final RecordLimit text;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private Header header;
    private long line;

    CsvRows(BufferedReader text, Layout layout, Map<String, Column> mapped) throws IOException {
        for (int skipped = 0; skipped <= layout.linesAbove(); skipped++) {
            text.readLine();
        }
        this.layout = layout;
        this.mapped = mapped;
        this.header = layout.header();
        this.text = new RecordLimit(text);
        this.parser = CSVParser.parse(this.text, format(layout.delimiter()));
        this.records = parser.iterator();
    }

    /** Where the row that is being read starts. */
    long line() {
        return line;
    }

    /** The next row with something in it, or null at the end. */
    @Nullable
    Row next() throws IOException {
        for (Row row = read(); row != null; row = read()) {
            // Jira exports a thousand issues at a time, and each part of a joined file has its own columns.
            if (isHeader(row)) {
                header = new Header(row.cells(), mapped);
            } else if (!row.isBlank()) {
                return row;
            }
        }
        return null;
    }

    private boolean isHeader(Row row) {
        String first = header.names().get(0).strip();
        if (IntStream.range(0, row.cells().size())
                .anyMatch(position -> !first.isEmpty() && row.cell(position).equalsIgnoreCase(first))) {
            Header again = new Header(
                    IntStream.range(0, row.cells().size()).mapToObj(row::cell).toList(), mapped);
            return header.isOfIssues() ? again.isOfIssues() : again.isOfCustomers();
        }
        return false;
    }

    private @Nullable Row read() throws IOException {
        text.nextRecord();
        line = layout.linesAbove() + parser.getCurrentLineNumber() + 2;
        try {
            return records.hasNext() ? new Row(line, header, records.next().toList(), text.endedMidLine()) : null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw new InvalidInput(
                        "a quoted cell is not closed, or has a lone quote in it; inside quotes, write a quote twice",
                        e);
            }
            throw e.getCause();
        }
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }
}
