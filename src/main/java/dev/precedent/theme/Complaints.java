package dev.precedent.theme;

import static java.util.stream.Collectors.toMap;

import dev.precedent.common.InvalidInput;
import dev.precedent.customer.Tone;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** The support tickets in the ledger, and the themes that they are under. */
@Component
public final class Complaints {
    /** Why a ticket is under a theme. */
    public enum Basis {
        /** A person chose it. */
        PERSON,
        /** The helpdesk gives the ticket this label. */
        STATED,
        /** It is among the tickets from which the theme was proposed. */
        EXAMPLE,
        /** It reads like the theme. */
        INFERRED
    }

    public record Tag(String label, Basis basis) {}

    private final Ledger ledger;
    private final Desk desk;

    Complaints(Ledger ledger, Desk desk) {
        this.ledger = ledger;
        this.desk = desk;
    }

    /** Takes note of a new or changed ticket, which {@link Tagger} then tags. */
    public void learn(StoredTicket stored) {
        Ticket ticket = stored.ticket();
        if (desk.isSupport(ticket) && ticket.isRecallable()) {
            ledger.update(
                    """
                    insert into complaint values (?, ?, ?, ? and not exists (select 1 from theme), false)
                    on conflict (ticket_id) do update set customer_id = excluded.customer_id, sentiment = excluded.sentiment, tagged = excluded.tagged""",
                    stored.id(),
                    desk.customer(ticket).map(Party::id).orElse(null),
                    Tone.of(List.of(ticket)).kind().sentiment(),
                    ticket.inJira() || ticket.themes().isEmpty());
        } else {
            ledger.update("delete from complaint where ticket_id = ?", stored.id());
        }
    }

    /** Its approved themes. */
    public List<Tag> tags(long ticketId) {
        return ledger.sql(
                        "select t.label, m.basis from theme_ticket m join theme t on t.id = m.theme_id where m.ticket_id = ? and t.state = 'APPROVED' order by t.label")
                .param(ticketId)
                .query((row, n) -> new Tag(row.getString(1), Basis.valueOf(row.getString(2))))
                .list();
    }

    /** A person's choice of themes, which no later tagging changes. */
    public void settle(StoredTicket stored, List<Theme> chosen) {
        chosen.stream()
                .filter(theme -> theme.state() != Theme.Standing.APPROVED)
                .findFirst()
                .ifPresent(theme -> {
                    throw new InvalidInput(theme.label() + " is not approved");
                });
        ledger.run(() -> {
            if (ledger.update("update complaint set settled = true where ticket_id = ?", stored.id()) == 0) {
                throw new InvalidInput(stored.key() + " is no support request, so it has no themes");
            }
            ledger.update("delete from theme_ticket where ticket_id = ?", stored.id());
            chosen.forEach(theme -> tag(stored.id(), theme, Basis.PERSON));
        });
    }

    public long untaggedCount() {
        return ledger.count("select count(*) from complaint where tagged = false");
    }

    /** The keys of the tickets under a theme, newest first. */
    public List<String> keys(Theme theme, int limit) {
        return ledger.column(
                String.class,
                "select t.key from theme_ticket m join ticket t on t.id = m.ticket_id where m.theme_id = ? order by t.created_at desc limit ?",
                theme.id(),
                limit);
    }

    /** The open tickets under a theme, by their ids. */
    public Map<Long, Basis> openUnder(Theme theme) {
        return ledger
                .sql(
                        "select t.id, m.basis from theme_ticket m join ticket t on t.id = m.ticket_id where m.theme_id = ? and not t.done")
                .param(theme.id())
                .query((row, n) -> Map.entry(row.getLong(1), Basis.valueOf(row.getString(2))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (one, other) -> one, TreeMap::new));
    }

    /** Whether a person has chosen its themes, in place of the helpdesk's labels. */
    public boolean isSettled(long ticketId) {
        return ledger.count("select count(*) from complaint where ticket_id = ? and settled", ticketId) > 0;
    }

    List<Long> untagged(int limit) {
        return ledger.column(
                Long.class,
                "select ticket_id from complaint where tagged = false order by ticket_id desc limit ?",
                limit);
    }

    /** Newest first; not the conversations that are known only by their mode. */
    List<Long> withoutTheme(int limit) {
        return ledger.column(Long.class, """
                select c.ticket_id from complaint c join ticket t on t.id = c.ticket_id
                where not c.settled and not (t.origin = 'CONVERSATION' and t.summary like '% conversation') and not exists (select 1 from theme_ticket m where m.ticket_id = c.ticket_id)
                order by t.created_at desc limit ?""", limit);
    }

    long newestId() {
        return ledger.count("select coalesce(max(ticket_id), 0) from complaint");
    }

    /** Tickets that are under the theme for a better reason than reading like it. */
    List<Long> examples(Theme theme, int limit) {
        return ledger.column(
                Long.class,
                "select ticket_id from theme_ticket where theme_id = ? and basis <> 'INFERRED' order by ticket_id desc limit ?",
                theme.id(),
                limit);
    }

    /** Clears what tagging gave the ticket; false if a person has chosen its themes. */
    boolean untag(long ticketId) {
        ledger.update("update complaint set tagged = true where ticket_id = ?", ticketId);
        ledger.update("delete from theme_ticket where ticket_id = ? and basis in ('STATED', 'INFERRED')", ticketId);
        return !isSettled(ticketId);
    }

    void tag(long ticketId, Theme theme, Basis basis) {
        ledger.update(
                "insert into theme_ticket values (?, ?, ?) on conflict (theme_id, ticket_id) do update set basis = excluded.basis",
                theme.id(),
                ticketId,
                basis.name());
    }

    void move(Theme from, Theme to) {
        ledger.update("""
                insert into theme_ticket select ?, ticket_id, basis from theme_ticket where theme_id = ? and basis <> 'INFERRED'
                on conflict (theme_id, ticket_id) do update set basis = excluded.basis where theme_ticket.basis = 'INFERRED'""", to.id(), from.id());
    }

    void tagAllAgain() {
        ledger.update("update complaint set tagged = false where tagged");
    }
}
