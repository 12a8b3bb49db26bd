package dev.precedent.importing;

import dev.precedent.common.Json;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** One issue on each line. A bad line costs only itself. */
final class JsonLines extends Export {
    private final Reader text;
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int filled;
    private long line;
    private boolean afterReturn;

    JsonLines(Reader text) {
        this.text = text;
    }

    @Override
    protected long line() {
        return line;
    }

    @Override
    protected @Nullable Entry read() throws IOException {
        for (String record = nextLine(); record != null; record = nextLine()) {
            if (record.length() > RecordLimit.CHARACTERS) {
                return new Malformed(line, RecordLimit.EXCEEDED);
            }
            if (!record.isBlank()) {
                try {
                    return new Issue(line, Json.MAPPER.readTree(record));
                } catch (JacksonException e) {
                    return new Malformed(line, Json.explain(e));
                }
            }
        }
        return null;
    }

    /** Unlike {@link BufferedReader#readLine}, this stops keeping a line once it is too long. */
    private @Nullable String nextLine() throws IOException {
        StringBuilder record = new StringBuilder();
        line++;
        while (true) {
            if (position == filled) {
                position = 0;
                filled = Math.max(0, text.read(buffer));
                if (filled == 0) {
                    return record.isEmpty() ? null : record.toString();
                }
            }
            if (afterReturn && buffer[position] == '\n') {
                position++;
            }
            afterReturn = false;
            int start = position;
            while (position < filled && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            if (record.length() <= RecordLimit.CHARACTERS) {
                record.append(buffer, start, position - start);
            }
            if (position < filled) {
                afterReturn = buffer[position++] == '\r';
                return record.toString();
            }
        }
    }
}
