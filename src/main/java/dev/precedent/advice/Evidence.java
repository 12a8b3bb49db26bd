package dev.precedent.advice;

import dev.precedent.ticket.StoredTicket;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What memory holds about a problem.
 *
 * @param precedents the tickets that fit, best first; empty when nothing does
 * @param fixes what was tried on them, the most promising first
 */
public record Evidence(List<Precedent> precedents, List<Fix> fixes) {
    static final Evidence NONE = new Evidence(List.of(), List.of());

    /** A ticket that advice can cite. */
    public record Source(long id, String key, boolean inJira) {
        static Source of(StoredTicket stored) {
            return new Source(stored.id(), stored.key(), stored.ticket().inJira());
        }
    }

    /**
     * A similar ticket, in words fit to show beside another customer's.
     *
     * @param standing such as "open" or "fixed in 2.3"
     * @param original the ticket that it duplicates, whose standing is then given
     */
    public record Precedent(
            Source source,
            String summary,
            String standing,
            boolean fixed,
            @Nullable Source original) {}

    public List<Fix> actions() {
        return fixes.stream().filter(fix -> !fix.isToAvoid()).toList();
    }

    public List<Fix> avoid() {
        return fixes.stream()
                .filter(Fix::isToAvoid)
                .sorted(Comparator.comparingInt(Fix::failed).reversed())
                .toList();
    }

    /** Every ticket that the evidence names. */
    List<Source> sources() {
        return Stream.concat(
                        precedents.stream()
                                .flatMap(precedent -> Stream.concat(
                                        Stream.of(precedent.source()), Stream.ofNullable(precedent.original()))),
                        fixes.stream().flatMap(fix -> fix.sources().stream()))
                .distinct()
                .toList();
    }
}
