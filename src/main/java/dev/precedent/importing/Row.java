package dev.precedent.importing;

import dev.precedent.common.InvalidInput;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row of a CSV file, read by what its columns mean.
 *
 * @param unterminated whether the file ends in this row, without a line break
 */
record Row(long line, Header header, List<String> cells, boolean unterminated) {
    /** What spreadsheets and other tools write for "nothing". */
    private static final Set<String> NOTHING =
            Set.of("", "-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan", "\\n");
    /** Jira and spreadsheets guard a cell that could be taken for a formula. */
    private static final Pattern GUARD = Pattern.compile("^'(?=[=+@-])");

    private static final Pattern FORMULA_TEXT = Pattern.compile("=\"(.*)\"");
    private static final Pattern PADDING =
            Pattern.compile("^[\\s\\p{Z}\\u200b\\ufeff]+|(?<![\\s\\p{Z}\\u200b])[\\s\\p{Z}\\u200b]++$");

    /** Free text, in which "None" is a word like any other. */
    List<String> texts(Column column) {
        return header.positions(column).stream()
                .map(this::cell)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    List<String> values(Column column) {
        return texts(column).stream()
                .filter(value -> !NOTHING.contains(value.toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** The value of a field that has one at most. */
    Optional<String> value(Column column) {
        List<String> values = values(column).stream().distinct().toList();
        if (values.size() > 1 && !column.isRepeatable()) {
            throw new InvalidInput("the columns %s disagree; remove one, or say which counts with --map \"HEADER=%s\""
                    .formatted(
                            header.positions(column).stream()
                                    .map(header.names()::get)
                                    .toList(),
                            column.label()));
        }
        return values.stream().findFirst();
    }

    String cell(int position) {
        String text =
                position < cells.size() ? PADDING.matcher(cells.get(position)).replaceAll("") : "";
        Matcher formula = FORMULA_TEXT.matcher(text);
        return formula.matches() ? formula.group(1) : GUARD.matcher(text).replaceFirst("");
    }

    /** Full-width digits and brackets, and no-break spaces, as their usual forms. */
    static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    }

    boolean isBlank() {
        return IntStream.range(0, cells.size())
                .allMatch(position -> cell(position).isEmpty());
    }

    /** A cell beyond the header means that the row's cells are not under their own headers. */
    void requireAligned() {
        int width = header.names().size();
        while (width > 0 && header.names().get(width - 1).isBlank()) {
            width--;
        }
        if (unterminated && cells.size() < width) {
            throw new InvalidInput("the file ends after %d of this row's %d cells; it seems to be cut short"
                    .formatted(cells.size(), width));
        }
        if (IntStream.range(width, cells.size())
                .anyMatch(position -> !cell(position).isEmpty())) {
            throw new InvalidInput(
                    "the row has more cells than the header's %d; a cell that holds the delimiter must be in quotes"
                            .formatted(width));
        }
    }
}
