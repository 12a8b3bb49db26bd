package dev.precedent.api;

import dev.precedent.common.InvalidInput;
import org.jspecify.annotations.Nullable;

/** Who a change is recorded as being from. */
final class Author {
    private Author() {}

    /** @param named the request's "by": one token may serve many people */
    static String of(@Nullable String named) {
        return named == null ? "admin" : InvalidInput.requireName(named, "by");
    }
}
