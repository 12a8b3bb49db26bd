package dev.precedent.callback;

import dev.precedent.brief.BriefLine;
import dev.precedent.brief.Briefs;
import dev.precedent.common.Excerpt;
import dev.precedent.common.Plural;
import dev.precedent.common.Times;
import dev.precedent.customer.Customers;
import dev.precedent.fix.Setbacks;
import dev.precedent.release.FixedComplaint;
import dev.precedent.text.Line;
import dev.precedent.text.Prose;
import dev.precedent.ticket.Citation;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Writes what the caller needs. A task speaks of one customer only, so a fix is named by its key and no more. */
@Component
final class TaskWording {
    private static final int QUOTED_TICKETS = 20;
    private static final int TRIED = 5;

    private final Tickets tickets;
    private final Customers customers;
    private final Briefs briefs;
    private final Setbacks setbacks;

    TaskWording(Tickets tickets, Customers customers, Briefs briefs, Setbacks setbacks) {
        this.tickets = tickets;
        this.customers = customers;
        this.briefs = briefs;
        this.setbacks = setbacks;
    }

    CallbackTask task(Callback callback) {
        String name = Excerpt.of(callback.customer().name(), 100);
        Callback.Progress progress = callback.progress();
        Map<FixedComplaint, StoredTicket> theirs = new LinkedHashMap<>();
        callback.subjects()
                .forEach(complaint -> tickets.find(complaint.ticketId())
                        .filter(stored -> !stored.ticket().restricted())
                        .ifPresent(stored -> theirs.put(complaint, stored)));
        if (progress.withdrawal() != null) {
            return withdrawn(callback, name, theirs.values());
        }

        List<Line> lines = new ArrayList<>();
        lines.add(Line.start()
                .strong("Call back:")
                .text(" %s reported a problem that %s fixes. Tell them, and ask whether it now works for them."
                        .formatted(name, callback.release())));
        lines.add(Line.start()
                .strong("Priority " + Plural.amount(callback.priority().score()) + ":")
                .text(" " + callback.priority().reasons()));
        if (progress.due() != null) {
            lines.add(Line.start()
                    .strong("Owner:")
                    .text(" %s. Due %s."
                            .formatted(
                                    progress.owner() == null
                                            ? "the support queue"
                                            : Excerpt.of(progress.owner().name(), 100),
                                    Times.day(progress.due()))));
        }
        lines.add(Line.start().strong("In their words:"));
        theirs.entrySet().stream()
                .limit(QUOTED_TICKETS)
                .forEach(entry -> lines.add(why(quote(entry.getValue().ticket()), entry.getKey())));
        if (theirs.size() > QUOTED_TICKETS) {
            lines.add(Line.item().text("and " + (theirs.size() - QUOTED_TICKETS) + " more"));
        }
        tried(theirs.values()).ifPresent(lines::add);
        lines.addAll(about(callback));
        theirs.values().stream()
                .findFirst()
                .ifPresent(first -> lines.add(draft(name, callback.release(), first.ticket(), theirs.size())));
        lines.add(ending(progress.result()));
        lines.add(Line.start().text("Opened by Precedent, for agents only. Do not share this task with the customer."));
        return new CallbackTask(
                callback.id(),
                Excerpt.of("Call back %s: fixed in %s".formatted(name, callback.release()), 255),
                List.copyOf(lines),
                theirs.values().stream()
                        .filter(stored -> stored.ticket().inJira())
                        .map(StoredTicket::key)
                        .toList(),
                progress.owner() == null ? null : progress.owner().id(),
                progress.due(),
                callback.stage() != Callback.Stage.OPEN);
    }

    /** One who was told needs a second call, so their task keeps what that takes. */
    private CallbackTask withdrawn(Callback callback, String name, Collection<StoredTicket> theirs) {
        List<Line> lines = new ArrayList<>(List.of(Line.start()
                .strong("Withdrawn:")
                .text((callback.isTold()
                                ? " this customer was told that it is fixed, and needs to hear that it is not. "
                                : " do not tell the customer that this is fixed. ")
                        + callback.progress().withdrawal())));
        if (callback.isTold()) {
            theirs.stream()
                    .limit(QUOTED_TICKETS)
                    .map(stored -> quote(stored.ticket()))
                    .forEach(lines::add);
            lines.addAll(about(callback));
        }
        return new CallbackTask(
                callback.id(),
                Excerpt.of("Withdrawn: call back %s about %s".formatted(name, callback.release()), 255),
                List.copyOf(lines),
                List.of(),
                null,
                null,
                true);
    }

    private List<Line> about(Callback callback) {
        return briefs.forAdvice(customers.of(callback.customer())).thatMatter(null).stream()
                .map(BriefLine::line)
                .toList();
    }

    private Optional<Line> tried(Collection<StoredTicket> theirs) {
        return theirs.stream()
                .flatMap(stored -> setbacks.tried(Citation.of(stored)).stream())
                .limit(TRIED)
                .map(fix -> Line.start()
                        .text("%s (%s, "
                                .formatted(
                                        Excerpt.of(fix.action(), 160),
                                        fix.failed() > 0
                                                ? "failed"
                                                : fix.worked() > 0
                                                        ? "worked"
                                                        : fix.partial() > 0 ? "helped in part" : "not confirmed"))
                        .ticket(fix.sources().get(0).key(), fix.sources().get(0).inJira())
                        .text(")"))
                .reduce((earlier, next) -> earlier.text("; ").then(next))
                .map(all -> Line.start()
                        .strong("Already tried:")
                        .text(" ")
                        .then(all)
                        .text("."));
    }

    /** It may be sent as it stands, so it holds nothing but the customer's own words and the release. */
    private static Line draft(String name, String release, Ticket first, int count) {
        return Line.start()
                .strong("Draft message:")
                .text(
                        " Hello %s, on %s you told us about \"%s\" (%s)%s. We have released a fix in %s. Once you are on that version, could you let us know whether it now works for you?"
                                .formatted(
                                        name,
                                        Times.day(first.created()),
                                        Excerpt.of(first.summary(), 200),
                                        first.key(),
                                        count > 1 ? ", among other things" : "",
                                        release));
    }

    private static Line ending(@Nullable CallResult result) {
        return result == null || result.kind() == CallResult.Kind.UNKNOWN
                ? Line.start()
                        .strong("Afterwards:")
                        .text(
                                " comment /precedent fixed, /precedent broken or /precedent not reached, and close this task.")
                : Line.start()
                        .strong("Result:")
                        .text(" %s, on %s."
                                .formatted(
                                        result.kind()
                                                .name()
                                                .toLowerCase(Locale.ROOT)
                                                .replace('_', ' '),
                                        Times.day(result.at())));
    }

    private static Line quote(Ticket ticket) {
        String words = Excerpt.of(Prose.of(ticket.description()), 300);
        String version = ticket.version() == null ? "" : ", on " + Excerpt.of(ticket.version(), 40);
        return Line.item()
                .ticket(ticket.key(), ticket.inJira())
                .text(", %s%s: \"%s\""
                        .formatted(Times.day(ticket.created()), version, Excerpt.of(ticket.summary(), 200)))
                .text(words.isEmpty() ? "" : " \"" + words + "\"");
    }

    private Line why(Line line, FixedComplaint complaint) {
        Optional<StoredTicket> fix = tickets.find(complaint.fix());
        boolean inJira = fix.filter(found -> found.ticket().inJira()).isPresent();
        return switch (complaint.basis()) {
            case NAMED -> line.text(" (fixed in this release)");
            case LINKED ->
                line.text(" (linked to ").ticket(complaint.fix(), inJira).text(", which this release fixes)");
            case THEME -> line.text(" (under the theme " + complaint.fix() + ", which this release fixes)");
            case INFERRED ->
                line.text(" (reads like ")
                        .ticket(
                                fix.isPresent() ? complaint.fix() : "\"" + complaint.fix() + "\" in the release notes",
                                inJira)
                        .text(")");
        };
    }
}
