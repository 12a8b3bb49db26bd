package dev.precedent.advice;

import dev.precedent.customer.Customer;
import dev.precedent.memory.FactReader;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Ticket;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who advice is for.
 *
 * @param ticket the one that is being advised, if it is one
 * @param version the one that they run now; what they ran for an earlier ticket proves nothing
 */
public record Asking(
        @Nullable Customer customer,
        @Nullable Citation ticket,
        @Nullable String version) {
    /** Without a stated version, the one that the problem's own words give. */
    static Asking of(
            @Nullable Customer customer, @Nullable Citation ticket, @Nullable String stated, List<String> words) {
        String version = stated != null && !stated.isBlank()
                ? stated.strip()
                : words.stream()
                        .flatMap(text -> FactReader.versionIn(text).stream())
                        .reduce((earlier, later) -> later)
                        .orElse(null);
        return new Asking(customer, ticket, version);
    }

    boolean isFrom(Ticket other) {
        return customer != null
                && other.customer() != null
                && customer.ids().contains(other.customer().id());
    }
}
