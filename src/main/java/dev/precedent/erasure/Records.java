package dev.precedent.erasure;

import dev.precedent.common.Json;
import dev.precedent.ledger.Ledger;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Finds and deletes a customer's rows, apart from those that go with their tickets. A new table that can hold one belongs here. */
@Component
final class Records {
    private static final String GONE = "(erased)";
    private final Ledger ledger;

    Records(Ledger ledger) {
        this.ledger = ledger;
    }

    List<Long> tickets(Set<String> ids) {
        return ids.stream()
                .flatMap(id -> ledger.column(Long.class, "select id from ticket where customer_id = ?", id).stream())
                .toList();
    }

    /** Those in which one of the ids stands as a value. It reads every ticket. */
    List<Long> ticketsNaming(Set<String> ids) {
        return ids.stream()
                .flatMap(id -> ledger
                        .column(
                                Long.class,
                                "select id from ticket where body like ? escape '!'",
                                "%" + literal(Json.write(id)) + "%")
                        .stream())
                .distinct()
                .toList();
    }

    List<String> keys(long ticketId) {
        return ledger.column(String.class, "select key from ticket_key where ticket_id = ?", ticketId);
    }

    long experiences(List<Long> ticketIds) {
        return ticketIds.stream()
                .mapToLong(id -> ledger.count("select count(*) from experience where ticket_id = ?", id))
                .sum();
    }

    int deleteMemories(Set<String> ids) {
        each(ids, "delete from amendment where memory_id in (select id from memory where customer_id = ?)");
        return each(ids, "delete from memory where customer_id = ?");
    }

    /** Their labels are words from the examples. One that a person approved is the desk's own. */
    void deleteProposedThemes(List<Long> ticketIds) {
        each(
                ticketIds,
                "delete from theme where state <> 'APPROVED' and id in (select theme_id from theme_ticket where ticket_id = ?)");
    }

    /** With every prompt that cannot be told apart by its tickets, such as a conversation's. */
    int deletePrompts(Set<Long> ticketIds) {
        return ledger.update("delete from prompt where loose")
                + each(
                        ticketIds,
                        "delete from prompt where id in (select prompt_id from prompt_ticket where ticket_id = ?)");
    }

    /** The playbook's answers go with the conversation whose words they are. */
    int deleteConversations(Set<String> ids) {
        return each(ids, "delete from conversation where customer_id = ?");
    }

    void deleteAccounts(Set<String> ids) {
        each(ids, "delete from customer where id = ?");
    }

    /** Their tokens end. The audit log keeps each entry, without the name. */
    void deleteAccess(Set<String> ids) {
        for (String id : ids) {
            ledger.update(
                    "update audit set actor = ? where actor in (select name from api_token where customer_id = ?)",
                    GONE,
                    id);
            ledger.update(
                    "update audit set subject = ? where subject = ? or ', ' || subject || ', ' like ? escape '!' or ', ' || subject || ', ' like ? escape '!'",
                    GONE,
                    id,
                    "%, customer " + literal(id) + ", %",
                    "%, customer Party[id=" + literal(id) + ", %");
        }
        each(ids, "delete from api_token where customer_id = ?");
    }

    private int each(Collection<?> values, String statement) {
        return values.stream()
                .mapToInt(value -> ledger.update(statement, value))
                .sum();
    }

    private static String literal(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }
}
