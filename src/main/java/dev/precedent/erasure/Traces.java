package dev.precedent.erasure;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** By what one customer is known in the ledger. */
record Traces(Set<String> ids, Set<String> ticketKeys, Set<String> callbackIds) {
    /** Whether this is one of those names, whichever kind it is. */
    boolean has(@Nullable String name) {
        return name != null && (ids.contains(name) || ticketKeys.contains(name) || callbackIds.contains(name));
    }
}
