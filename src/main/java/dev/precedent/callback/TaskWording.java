package dev.precedent.callback;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Plural;
import dev.precedent.common.Times;
import dev.precedent.release.FixedComplaint;
import dev.precedent.text.Line;
import dev.precedent.text.Prose;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Writes what the caller needs. A task speaks of one customer only, so a fix is named by its key and no more. */
@Component
final class TaskWording {
    private static final int QUOTED_TICKETS = 20;

    private final Tickets tickets;

    TaskWording(Tickets tickets) {
        this.tickets = tickets;
    }

    CallbackTask task(Callback callback) {
        String name = Excerpt.of(callback.customer().name(), 100);
        if (callback.complaints().isEmpty()) {
            Line why = Line.start()
                    .strong("Withdrawn:")
                    .text(" do not tell the customer that this is fixed. The fix was reopened, "
                            + "or their ticket was deleted, restricted or given to another customer.");
            return new CallbackTask(
                    callback.id(),
                    Excerpt.of("Withdrawn: call back %s about %s".formatted(name, callback.release()), 255),
                    List.of(why),
                    List.of(),
                    true);
        }
        List<Line> lines = new ArrayList<>();
        lines.add(Line.start()
                .strong("Call back:")
                .text(" %s reported a problem that %s fixes. Tell them, and ask whether it now works for them."
                        .formatted(name, callback.release())));
        lines.add(Line.start()
                .strong("Priority " + Plural.amount(callback.priority()) + ":")
                .text(" " + callback.reasons()));
        lines.add(Line.start().strong("In their words:"));
        List<String> links = new ArrayList<>();
        int quoted = 0;
        for (FixedComplaint complaint : callback.complaints()) {
            Ticket ticket =
                    tickets.find(complaint.ticketId()).map(StoredTicket::ticket).orElse(null);
            if (ticket != null && !ticket.restricted()) {
                if (quoted++ < QUOTED_TICKETS) {
                    lines.add(why(quote(ticket), complaint));
                }
                if (ticket.inJira()) {
                    links.add(ticket.key());
                }
            }
        }
        if (quoted > QUOTED_TICKETS) {
            lines.add(Line.item().text("and " + (quoted - QUOTED_TICKETS) + " more"));
        }
        lines.add(Line.start().text("Opened by Precedent, for agents only. Do not share this task with the customer."));
        String summary = "Call back %s: fixed in %s".formatted(name, callback.release());
        return new CallbackTask(callback.id(), Excerpt.of(summary, 255), List.copyOf(lines), List.copyOf(links), false);
    }

    private static Line quote(Ticket ticket) {
        String words = Excerpt.of(Prose.of(ticket.description()), 300);
        String version = ticket.version() == null ? "" : ", on " + ticket.version();
        return Line.item()
                .ticket(ticket.key(), ticket.inJira())
                .text(", %s%s: \"%s\""
                        .formatted(Times.day(ticket.created()), version, Excerpt.of(ticket.summary(), 200)))
                .text(words.isEmpty() ? "" : " \"" + words + "\"");
    }

    private Line why(Line line, FixedComplaint complaint) {
        boolean inJira =
                tickets.find(complaint.fix()).map(fix -> fix.ticket().inJira()).orElse(false);
        return switch (complaint.basis()) {
            case NAMED -> line.text(" (fixed in this release)");
            case LINKED ->
                line.text(" (linked to ").ticket(complaint.fix(), inJira).text(", which this release fixes)");
            case THEME -> line.text(" (under the theme " + complaint.fix() + ", which this release fixes)");
            case INFERRED ->
                line.text(" (reads like ").ticket(complaint.fix(), inJira).text(", and a person approved)");
        };
    }
}
