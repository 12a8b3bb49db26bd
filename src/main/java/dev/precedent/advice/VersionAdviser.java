package dev.precedent.advice;

import dev.precedent.callback.CallResult;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackStore;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Times;
import dev.precedent.release.FixedComplaint;
import dev.precedent.release.FixedIn;
import dev.precedent.release.ShippedFixes;
import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import dev.precedent.ticket.Version;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Compares the version that a customer runs with those that hold a fix. */
@Component
final class VersionAdviser {
    private static final Pattern UPGRADE = Pattern.compile(
            "(?i)up(?:grad|dat)\\w* (?:them |\\(customer\\) )?to ((?:[\\w-]+ ){0,2}v?\\d+(?:\\.\\d+)+)\\.?");

    private final ShippedFixes shipped;
    private final CallbackStore callbacks;
    private final Tickets tickets;

    VersionAdviser(ShippedFixes shipped, CallbackStore callbacks, Tickets tickets) {
        this.shipped = shipped;
        this.callbacks = callbacks;
        this.tickets = tickets;
    }

    /** @param similar the ids of the tickets that read like the problem, and of their originals */
    VersionAdvice advise(StoredTicket fix, FixedIn fixedIn, Asking asking, Set<Long> similar) {
        Citation source = Citation.of(fix);
        String theirs = asking.version();
        if (theirs == null || !fixedIn.canPlace(theirs)) {
            return advice(
                    VersionAdvice.Kind.ASK_VERSION,
                    "Ask which version they run:",
                    "a problem like this is fixed in " + fixedIn.names() + ".",
                    source);
        }
        String version = Excerpt.of(theirs, 40);
        FixedIn.Position position = fixedIn.of(
                Version.of(theirs),
                shipped.dateOf(Version.of(theirs), fix.ticket()).orElse(null));
        FixedIn.Shipped release = position.release();
        if (release == null) {
            return advice(
                    VersionAdvice.Kind.NOT_ON_THEIR_LINE,
                    "No fix for their version yet:",
                    "a problem like this is fixed in %s, which came after their %s."
                            .formatted(fixedIn.names(), version),
                    source);
        }
        if (!position.holds()) {
            return advice(
                    VersionAdvice.Kind.UPGRADE,
                    "Fixed in " + release.name() + ", upgrade:",
                    "they run %s, which lacks the fix for a problem like this.".formatted(version),
                    source);
        }
        VersionAdvice regression = advice(
                VersionAdvice.Kind.POSSIBLE_REGRESSION,
                "Possible regression:",
                "they run %s, and a problem like this was fixed in %s. Tell engineering."
                        .formatted(version, release.name()),
                source);
        return Stream.ofNullable(asking.customer())
                .flatMap(customer -> callbacks.of(customer.id()).stream())
                .filter(callback ->
                        callback.isTold() || (callback.progress().sent() && callback.stage() == Callback.Stage.OPEN))
                .filter(callback -> callback.complaints().stream()
                        .anyMatch(complaint -> similar.contains(complaint.ticketId())
                                || complaint.fix().equals(fix.key())))
                .findFirst()
                .map(callback -> {
                    List<Citation> told = List.copyOf(tickets.citations(callback.complaints().stream()
                                    .map(FixedComplaint::ticketId)
                                    .toList())
                            .values());
                    CallResult result = callback.progress().result();
                    String said = callback.isTold() && result != null
                            ? "we told them on " + Times.day(result.at())
                            : "their open callback says";
                    return new VersionAdvice(
                            regression.kind(),
                            regression.line(),
                            source,
                            Wording.cited(
                                    Line.start()
                                            .strong("CONFLICT:")
                                            .text(" %s that this is fixed in %s, but they report it on %s."
                                                    .formatted(said, callback.release(), version)),
                                    told),
                            told);
                })
                .orElse(regression);
    }

    /** Whether the action is to upgrade the product to a version that they already have, or that was withdrawn. */
    boolean isPointless(String action, Asking asking) {
        Matcher upgrade = UPGRADE.matcher(action);
        if (!upgrade.matches()) {
            return false;
        }
        Version target = Version.of(upgrade.group(1));
        return shipped.isWithdrawn(target)
                || (asking.version() != null
                        && Version.of(asking.version()).sharesMajorWith(target)
                        && Version.of(asking.version()).compareTo(target) >= 0);
    }

    private static VersionAdvice advice(VersionAdvice.Kind kind, String label, String words, Citation source) {
        return new VersionAdvice(
                kind,
                Wording.cited(Line.start().strong(label).text(" " + words), List.of(source)),
                source,
                null,
                List.of());
    }
}
