package dev.precedent.cli;

import dev.precedent.importing.Column;
import dev.precedent.importing.ImportOptions;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that settle what a CSV file leaves open. */
final class CsvOptions {
    enum Decimal {
        POINT,
        COMMA
    }

    record Mapping(String header, Column column) {}

    @Option(
            names = "--map",
            paramLabel = "HEADER=FIELD",
            converter = MappingReader.class,
            completionCandidates = Fields.class,
            description = "What a CSV header means; repeat it for several. Fields: ${COMPLETION-CANDIDATES}.")
    private List<Mapping> mappings = new ArrayList<>();

    @Option(
            names = "--date-order",
            paramLabel = "dmy|mdy|ymd",
            description = "The order of a CSV date such as 03/04/25, if the file does not show it.")
    private ImportOptions.@Nullable DateOrder dateOrder;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            converter = ZoneReader.class,
            description = "The zone of a CSV's times, such as Europe/Berlin (default: UTC).")
    private @Nullable ZoneId zone;

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark of account values, if the file does not show it.")
    private @Nullable Decimal decimal;

    ImportOptions toImportOptions() {
        return new ImportOptions(
                mappings.stream().collect(Collectors.toMap(Mapping::header, Mapping::column, (first, last) -> last)),
                dateOrder,
                zone,
                decimal == null ? null : decimal == Decimal.COMMA ? ',' : '.');
    }

    static final class Fields implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Column.values()).map(Column::label).iterator();
        }
    }

    static final class MappingReader implements ITypeConverter<Mapping> {
        @Override
        public Mapping convert(String value) {
            int equals = value.lastIndexOf('=');
            return Stream.of(Column.values())
                    .filter(column -> equals > 0
                            && column.label()
                                    .equalsIgnoreCase(
                                            value.substring(equals + 1).strip()))
                    .findFirst()
                    .map(column -> new Mapping(value.substring(0, equals), column))
                    .orElseThrow(() -> new TypeConversionException(
                            "write HEADER=FIELD, where FIELD is one of " + String.join(", ", new Fields())));
        }
    }

    static final class ZoneReader implements ITypeConverter<ZoneId> {
        @Override
        public ZoneId convert(String value) {
            try {
                return ZoneId.of(value);
            } catch (DateTimeException e) {
                throw new TypeConversionException(
                        "a zone is a name such as Europe/Berlin, or an offset such as +02:00");
            }
        }
    }
}
