package dev.precedent.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.amendment.Amendment;
import dev.precedent.memory.Details;
import dev.precedent.memory.Memory;
import dev.precedent.memory.Remembered;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param original its words before they were corrected */
public record MemoryView(
        String id,
        Memory.Type type,
        @Nullable String customer,
        String text,
        Instant at,
        String source,
        @Nullable String commentId,
        Memory.Source.Origin origin,
        boolean internal,
        @JsonUnwrapped Details details,
        boolean retired,
        @Nullable String original,
        List<Amendment> history) {

    static MemoryView of(Remembered found) {
        Memory memory = found.memory();
        return new MemoryView(
                memory.id(),
                memory.type(),
                memory.customer(),
                memory.text(),
                memory.at(),
                memory.source().name(),
                memory.source().commentId(),
                memory.source().origin(),
                memory.internal(),
                memory.details(),
                found.retired(),
                found.original().equals(memory.text()) ? null : found.original(),
                found.history().amendments());
    }

    /** Without what people have said about it, or typed as its source. */
    static MemoryView forCustomer(Remembered found) {
        Memory memory = found.memory();
        return new MemoryView(
                memory.id(),
                memory.type(),
                memory.customer(),
                memory.text(),
                memory.at(),
                shareableName(memory.source()),
                memory.source().commentId(),
                memory.source().origin(),
                false,
                memory.details(),
                false,
                null,
                List.of());
    }

    static String shareableName(Memory.Source source) {
        return source.ticket() == null ? "our records" : source.name();
    }
}
