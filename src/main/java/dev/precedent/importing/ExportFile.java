package dev.precedent.importing;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** An export on disk, gzipped or not. Its content decides how it is read, never its name. */
public final class ExportFile implements Closeable {
    private static final int PEEK = 256 * 1024;
    private static final Pattern JSON_START = Pattern.compile("\\s*(?:\\{\\s*(?:[\"}]|$)|\\[\\s*(?:[{\\[\\]]|$))");

    /** Hears how the reading goes. */
    public interface Listener {
        void read(long bytes);

        /** An assumption that the person should know of. */
        void notice(String text);

        /** @param line 0 for the file as a whole */
        void refused(long line, String cause);
    }

    private final Path path;
    private final ImportOptions options;
    private final InputStream raw;
    private final Export export;

    /** @throws InvalidInput if the file is of no known kind */
    public ExportFile(Path path, ImportOptions options, Listener listener) throws IOException {
        this.path = path;
        this.options = options;
        this.raw = new Counted(new FileInputStream(path.toFile()), listener);
        try {
            this.export = recognise(text(raw, listener::notice), listener);
        } catch (IOException | RuntimeException e) {
            raw.close();
            throw e;
        }
    }

    /** Says why a path cannot be imported, before any work starts. */
    public static Optional<String> whyUnreadable(Path path) {
        if (!Files.exists(path)) {
            return Optional.of("no such file");
        }
        if (Files.isDirectory(path)) {
            return Optional.of("is a folder; name the files in it");
        }
        return Files.isReadable(path) ? Optional.empty() : Optional.of("cannot be read; check its permissions");
    }

    public Export entries() {
        return export;
    }

    private Export recognise(BufferedReader text, Listener listener) throws IOException {
        String head = peek(text);
        if (head.isBlank()) {
            throw new InvalidInput("the file is empty");
        }
        if (head.stripLeading().startsWith("<")) {
            if (head.stripLeading().matches("(?is)<(?:!doctype html|html).*")) {
                throw new InvalidInput(
                        "this is a web page, perhaps Jira's sign-in page or its HTML export; export as CSV or XML");
            }
            return new XmlExport(text);
        }
        boolean json = JSON_START.matcher(head).lookingAt();
        CsvRows.Layout layout = CsvRows.Layout.of(json ? "" : head, options.columns());
        if (layout.isUsable()) {
            return new CsvExport(
                    new CsvRows(text, layout, options.columns()),
                    layout.header(),
                    options,
                    new Again(layout),
                    listener::notice);
        }
        // The first lines of JSON Lines may be the broken ones.
        if (json
                || head.lines()
                        .filter(line -> !line.isBlank())
                        .limit(5)
                        .anyMatch(line -> line.stripLeading().startsWith("{"))) {
            return JsonDocument.begins(head.stripLeading()) ? new JsonDocument(text) : new JsonLines(text);
        }
        if (layout.header().names().size() < 2 || head.indexOf('\0') >= 0) {
            throw new InvalidInput("this is not Jira's CSV, XML or JSON, nor a customer list");
        }
        throw new InvalidInput(
                ("its headers were not recognised: %s. Issues need a key and a creation time; customers need an id or name, "
                                + "and an account value or tier. Name them, as in --map \"Ticket=key\"; 'import --help' lists the fields")
                        .formatted(Excerpt.of(String.join(", ", layout.header().names()), 200)));
    }

    private static BufferedReader text(InputStream raw, Consumer<String> notices) throws IOException {
        BufferedInputStream in = new BufferedInputStream(raw);
        if (startsWith(in, "1f8b")) {
            in = new BufferedInputStream(new GZIPInputStream(in, 1 << 16) {
                // Readers that are told of more to come read ahead, and lose what they had if the file is cut short.
                @Override
                public int available() {
                    return 0;
                }
            });
        }
        if (startsWith(in, "504b0304") || startsWith(in, "d0cf11e0")) {
            throw new InvalidInput("this is a workbook or a zip archive; save the sheet as CSV, or unpack the archive");
        }
        return Encodings.reader(in, notices);
    }

    private static String peek(BufferedReader text) throws IOException {
        text.mark(PEEK);
        CharBuffer head = CharBuffer.allocate(PEEK);
        try {
            while (head.hasRemaining() && text.read(head) >= 0) {
                // Reads until the buffer is full or the file ends.
            }
        } catch (EOFException cutShort) {
            // The reader meets this again at its place, after the records before it.
        }
        text.reset();
        return head.flip().toString();
    }

    private static boolean startsWith(BufferedInputStream in, String hex) throws IOException {
        in.mark(hex.length());
        byte[] start = in.readNBytes(hex.length() / 2);
        in.reset();
        return HexFormat.of().formatHex(start).equals(hex);
    }

    @Override
    public void close() throws IOException {
        raw.close();
    }

    private final class Again implements CsvExport.Rescan {
        private final CsvRows.Layout layout;

        Again(CsvRows.Layout layout) {
            this.layout = layout;
        }

        @Override
        public <T> Set<T> evidence(Function<Row, Stream<T>> clues) {
            Set<T> found = new HashSet<>();
            // A pipe cannot be read twice.
            if (Files.isRegularFile(path)) {
                try (InputStream in = Files.newInputStream(path)) {
                    CsvRows rows = new CsvRows(text(in, notice -> {}), layout, options.columns());
                    for (Row row = rows.next(); row != null; row = rows.next()) {
                        clues.apply(row).forEach(found::add);
                    }
                } catch (IOException | InvalidInput e) {
                    // The first reader reports this when it gets there.
                }
            }
            return found;
        }
    }

    private static final class Counted extends FilterInputStream {
        private final Listener listener;

        Counted(InputStream in, Listener listener) {
            super(in);
            this.listener = listener;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            listener.read(Math.max(0, count));
            return count;
        }
    }
}
