package dev.precedent.importing;

import dev.precedent.common.InvalidInput;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops a single record from filling the memory. */
final class RecordLimit extends FilterReader {
    static final int CHARACTERS = 16 * 1024 * 1024;
    static final String EXCEEDED = "the record is longer than " + (CHARACTERS >> 20) + " MB";

    private long left = CHARACTERS;
    private boolean ended;
    private char last;

    RecordLimit(Reader in) {
        super(in);
    }

    boolean endedMidLine() {
        return ended && last != '\n' && last != '\r';
    }

    void nextRecord() {
        left = CHARACTERS;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (left < 0) {
            throw new InvalidInput(EXCEEDED);
        }
        int count = in.read(buffer, offset, length);
        left -= count;
        ended = count < 0;
        last = count > 0 ? buffer[offset + count - 1] : last;
        return count;
    }
}
