package dev.precedent.importing;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.customer.Account;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The records of one file, in its order. A fault that the reader cannot get past is its last record. */
public abstract class Export implements Iterator<Export.Entry> {
    public sealed interface Entry {
        long line();

        /** @throws InvalidInput if the record is malformed */
        JsonNode issue();
    }

    /** An issue in the shape of Jira's REST API. */
    public record Issue(long line, JsonNode issue) implements Entry {}

    /** A row of a customer list. */
    public record Customer(long line, String id, Account account) implements Entry {
        @Override
        public JsonNode issue() {
            throw new InvalidInput("this is a customer, not an issue");
        }
    }

    public record Malformed(long line, String cause) implements Entry {
        @Override
        public JsonNode issue() {
            throw new InvalidInput(cause);
        }
    }

    private @Nullable Entry next;
    private boolean ended;

    /** The next record, or null at the end. */
    protected abstract @Nullable Entry read() throws IOException;

    /** Where the reader is. */
    protected abstract long line();

    /** How many issues the search had that this file was made from, if it says; known once it is read. */
    public long declaredTotal() {
        return 0;
    }

    @Override
    public final boolean hasNext() {
        if (next == null && !ended) {
            try {
                next = read();
                ended = next == null;
            } catch (IOException | JacksonException | InvalidInput e) {
                next = new Malformed(line(), cause(e) + "; nothing after this could be read");
                ended = true;
            }
        }
        return next != null;
    }

    @Override
    public final Entry next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Entry entry = requireNonNull(next);
        next = null;
        return entry;
    }

    public static String cause(Exception error) {
        if (Causes.find(error, CharacterCodingException.class).isPresent()) {
            return "the text is not UTF-8, UTF-16 or Windows-1252; save the file as UTF-8";
        }
        if (Causes.find(error, EOFException.class).isPresent()
                || Causes.find(error, ZipException.class).isPresent()) {
            return "the gzip file is cut short or damaged";
        }
        return error instanceof JacksonException json
                        && Causes.find(error, IOException.class).isEmpty()
                ? Json.explain(json)
                : Causes.describe(error);
    }
}
