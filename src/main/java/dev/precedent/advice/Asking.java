package dev.precedent.advice;

import dev.precedent.customer.Customer;
import dev.precedent.memory.FactReader;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchText;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who advice is for.
 *
 * @param ticket the one that is being advised, if it is one
 * @param version the one that they run now; what they ran for an earlier ticket proves nothing
 * @param reported when the problem was
 * @param asOf only what was known before this counts
 */
public record Asking(
        @Nullable Customer customer,
        @Nullable Citation ticket,
        @Nullable String version,
        Instant reported,
        Instant asOf) {
    static Asking of(
            @Nullable Customer customer, @Nullable String stated, SearchText problem, Instant reported, Instant asOf) {
        return new Asking(customer, null, version(stated, List.of(problem.title(), problem.body())), reported, asOf);
    }

    static Asking of(@Nullable Customer customer, @Nullable String stated, StoredTicket stored) {
        Ticket ticket = stored.ticket();
        List<String> words = ticket.thread().stream()
                .filter(Comment::fromCustomer)
                .map(Comment::body)
                .toList();
        return new Asking(
                customer,
                Citation.of(stored),
                version(stated == null ? ticket.version() : stated, words),
                ticket.created(),
                SearchIndex.Filter.ALL.before());
    }

    /** Without a stated version, the one that the problem's own words give. */
    private static @Nullable String version(@Nullable String stated, List<String> words) {
        return stated != null && !stated.isBlank()
                ? stated.strip()
                : words.stream()
                        .flatMap(text -> FactReader.versionIn(text).stream())
                        .reduce((earlier, later) -> later)
                        .orElse(null);
    }

    boolean isFrom(Ticket other) {
        return customer != null
                && other.customer() != null
                && customer.ids().contains(other.customer().id());
    }
}
