package dev.precedent.ticket;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Follows duplicate links to the ticket that the desk worked on instead. */
@Component
public final class Duplicates {
    private final Tickets tickets;

    Duplicates(Tickets tickets) {
        this.tickets = tickets;
    }

    /** The chain of originals, nearest first; a ticket that was fixed in its own right ends it. */
    public List<StoredTicket> originals(StoredTicket duplicate) {
        Set<Long> seen = new HashSet<>(Set.of(duplicate.id()));
        List<StoredTicket> chain = new ArrayList<>();
        StoredTicket last = duplicate;
        while (last.ticket().fixVersion().isEmpty()) {
            // People often draw the link backwards; a ticket closed as a copy is no original of one that was not.
            boolean isCopy = last.ticket().closedAs(Resolution.DUPLICATE);
            Optional<StoredTicket> next = duplicatedBy(last, seen)
                    .filter(other -> isCopy
                            || !other.ticket().closedAs(Resolution.DUPLICATE)
                            || duplicatedBy(other, seen).findAny().isPresent())
                    .findFirst()
                    .or(isCopy ? drawnBackwards(last, seen)::findFirst : Optional::empty);
            if (next.isEmpty()) {
                break;
            }
            last = next.get();
            seen.add(last.id());
            chain.add(last);
        }
        return chain;
    }

    private Stream<StoredTicket> duplicatedBy(StoredTicket copy, Set<Long> seen) {
        return linked(copy, Link::to, seen);
    }

    private Stream<StoredTicket> drawnBackwards(StoredTicket copy, Set<Long> seen) {
        return linked(copy, Link::from, seen).filter(other -> other.ticket().closedAs(Resolution.FIXED));
    }

    private Stream<StoredTicket> linked(StoredTicket copy, Function<Link, String> end, Set<Long> seen) {
        return tickets.links(copy.key()).stream()
                .filter(link -> link.kind() == Link.Kind.DUPLICATES)
                .flatMap(link -> tickets.find(end.apply(link)).stream())
                .filter(other -> other.id() != copy.id()
                        && !seen.contains(other.id())
                        && !other.ticket().restricted());
    }
}
