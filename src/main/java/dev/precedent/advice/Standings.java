package dev.precedent.advice;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Plural;
import dev.precedent.experience.Experiences;
import dev.precedent.experience.Outcome;
import dev.precedent.experience.Relapses;
import dev.precedent.release.FixedIn;
import dev.precedent.release.ShippedFixes;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Says where a ticket stands. It says "fixed in" only of a version that is known to have shipped. */
@Component
final class Standings {
    record Standing(String words, FixedIn fixedIn) {}

    private static final Duration NEWS = Duration.ofDays(2 * 365);
    private static final Duration REGRESSION = Duration.ofDays(3 * 365);
    private static final FixedIn NOWHERE = new FixedIn(List.of());

    private final ShippedFixes shipped;
    private final CallbackStore callbacks;
    private final Experiences experiences;

    Standings(ShippedFixes shipped, CallbackStore callbacks, Experiences experiences) {
        this.experiences = experiences;
        this.shipped = shipped;
        this.callbacks = callbacks;
    }

    Standing of(StoredTicket stored, Asking asking) {
        Ticket ticket = stored.ticket();
        Ticket.Closure closure = ticket.closure();
        FixedIn fixedIn = shipped.of(stored);
        String own = closure == null
                ? (Relapses.reopenings(ticket).isEmpty() ? "open" : "reopened")
                : closure.resolution() == null
                        ? "closed"
                        : ticket.closedAs(Resolution.FIXED)
                                        && ticket.fixVersion().isEmpty()
                                        && !hasWorked(stored)
                                ? "closed without a confirmed fix"
                                : "closed as " + closure.resolution();
        if (fixedIn.isEmpty()) {
            return new Standing(
                    shipped.withdrawn(stored)
                            .map(release -> "its fix was in " + release.title() + ", which was withdrawn")
                            .or(() -> ticket.fixVersion()
                                    .filter(fix -> !fix.released()
                                            && !isOld(closure == null ? ticket.updated() : closure.at(), asking))
                                    .map(fix -> "fix is in " + fix.name() + ", which is not marked as released"))
                            .orElse(own),
                    NOWHERE);
        }
        if (!isNews(fixedIn, ticket, asking)) {
            return new Standing("closed long ago", NOWHERE);
        }
        List<CallResult.Kind> results = callbacks.concerning(stored.id()).stream()
                .flatMap(callback -> Stream.ofNullable(callback.progress().result()))
                .map(CallResult::kind)
                .toList();
        int fixed = Collections.frequency(results, CallResult.Kind.FIXED);
        int broken = Collections.frequency(results, CallResult.Kind.STILL_BROKEN);
        String heard = fixed + broken == 0
                ? ""
                : "; %d of %s confirmed it".formatted(fixed, Plural.of(fixed + broken, "customer"));
        if (broken > fixed) {
            return new Standing(
                    "%s was to fix it, but %d of %s found it still broken"
                            .formatted(fixedIn.names(), broken, Plural.of(fixed + broken, "customer")),
                    NOWHERE);
        }
        return new Standing(
                (closure == null
                                ? own + ", though " + fixedIn.names() + " lists it as fixed"
                                : "fixed in " + fixedIn.names())
                        + heard,
                fixedIn);
    }

    /** A customer has a fix that shipped years ago, unless they say that they run something older. */
    private static boolean isNews(FixedIn fixedIn, Ticket fix, Asking asking) {
        Instant closed = fix.closure() == null ? fix.updated() : fix.closure().at();
        String theirs = asking.version();
        Instant latest = fixedIn.versions().stream()
                .map(each -> requireNonNullElse(each.date(), closed))
                .max(Comparator.naturalOrder())
                .orElse(closed);
        if (theirs == null || !fixedIn.canPlace(theirs)) {
            return !isOld(latest, asking);
        }
        return !fixedIn.of(Version.of(theirs), null).holds()
                || latest.plus(REGRESSION).isAfter(asking.reported());
    }

    private static boolean isOld(Instant shipped, Asking asking) {
        return shipped.plus(NEWS).isBefore(asking.reported());
    }

    /** Desks close a ticket as Done when the customer falls silent, too. */
    private boolean hasWorked(StoredTicket stored) {
        return experiences.of(stored.id()).stream().anyMatch(known -> known.outcome() == Outcome.SUCCESS);
    }
}
