package dev.precedent.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.InvalidInput;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** An export on disk, gzipped or not. Its content decides how it is read, never its name. */
public final class ExportFile implements Closeable {
    /** The most that is held in memory for one record. */
    static final int LONGEST_RECORD = 16 * 1024 * 1024;

    private static final int PEEK = 256 * 1024;

    private final InputStream raw;
    private final Export export;

    /** @param progress told of each run of bytes read from the disk */
    public ExportFile(Path path, LongConsumer progress) throws IOException {
        raw = new Counted(Files.newInputStream(path), progress);
        try {
            export = recognise(text(unzipped(new BufferedInputStream(raw))));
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

    private static BufferedInputStream unzipped(BufferedInputStream in) throws IOException {
        if (!startsWith(in, 0x1f, 0x8b)) {
            return in;
        }
        return new BufferedInputStream(new GZIPInputStream(in, 1 << 16) {
            // Readers that are told of more to come read ahead, and lose what they had if the file is cut short.
            @Override
            public int available() {
                return 0;
            }
        });
    }

    private static BufferedReader text(BufferedInputStream in) throws IOException {
        if (startsWith(in, 0xef, 0xbb, 0xbf)) {
            in.skipNBytes(3);
        }
        boolean wide = startsWith(in, 0xff, 0xfe) || startsWith(in, 0xfe, 0xff);
        return new BufferedReader(new InputStreamReader(in, wide ? java.nio.charset.StandardCharsets.UTF_16 : UTF_8));
    }

    private static Export recognise(BufferedReader text) throws IOException {
        String head = peek(text).stripLeading();
        if (head.isEmpty()) {
            throw new InvalidInput("the file is empty");
        }
        if (head.lines().limit(5).noneMatch(line -> line.stripLeading().startsWith("{")) && !head.startsWith("[")) {
            throw new InvalidInput("this is not a Jira export that Precedent knows: it reads REST JSON and JSON Lines");
        }
        return JsonDocument.begins(head) ? new JsonDocument(text) : new JsonLines(text);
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

    private static boolean startsWith(BufferedInputStream in, int... signature) throws IOException {
        in.mark(signature.length);
        byte[] start = in.readNBytes(signature.length);
        in.reset();
        return start.length == signature.length
                && IntStream.range(0, start.length).allMatch(i -> (start[i] & 0xff) == signature[i]);
    }

    @Override
    public void close() throws IOException {
        raw.close();
    }

    private static final class Counted extends FilterInputStream {
        private final LongConsumer progress;

        Counted(InputStream in, LongConsumer progress) {
            super(in);
            this.progress = progress;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            progress.accept(Math.max(0, count));
            return count;
        }
    }
}
