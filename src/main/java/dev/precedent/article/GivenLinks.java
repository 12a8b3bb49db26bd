package dev.precedent.article;

import dev.precedent.ledger.Ledger;
import dev.precedent.text.Mail;
import dev.precedent.text.Markup;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.StoredTicket;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The links that agents have given on each ticket. */
@Component
public final class GivenLinks {
    private static final int MOST = 20;

    /** @param inAnswer whether it stands in the ticket's answer */
    public record Given(long ticketId, String address, String url, boolean inAnswer) {}

    private final Ledger ledger;

    public GivenLinks(Ledger ledger) {
        this.ledger = ledger;
    }

    /** Says whether the ticket has any. */
    public boolean replace(StoredTicket stored, List<String> answers) {
        ledger.update("delete from given_link where ticket_id = ?", stored.id());
        int count = 0;
        for (Comment comment : stored.ticket().comments()) {
            if (!comment.fromCustomer()
                    && !comment.isGenerated()
                    && comment.body().contains("://")) {
                for (String url : in(comment).limit(MOST - count).toList()) {
                    count += ledger.update(
                            "insert into given_link values (?, ?, ?, ?, ?) on conflict do nothing",
                            stored.id(),
                            Address.of(url),
                            url,
                            answers.stream().anyMatch(answer -> answer.contains(url)),
                            comment.created().toEpochMilli());
                }
            }
        }
        return count > 0;
    }

    public List<Given> on(Collection<Long> ticketIds, Instant before) {
        return ticketIds.isEmpty()
                ? List.of()
                : ledger.sql(
                                "select ticket_id, address, url, in_answer from given_link where ticket_id in (:ids) and given_at < :before order by 1, 2")
                        .param("ids", ticketIds)
                        .param("before", before.toEpochMilli())
                        .query((row, n) ->
                                new Given(row.getLong(1), row.getString(2), row.getString(3), row.getBoolean(4)))
                        .list();
    }

    /** A link that went to one customer alone, however often, may be theirs. */
    public long customersGiven(String address) {
        return ledger.count(
                "select count(distinct coalesce(t.customer_id, t.key)) from given_link l join ticket t on t.id = l.ticket_id where l.address = ? and l.in_answer",
                address);
    }

    private static Stream<String> in(Comment comment) {
        return Mail.ownWords(comment.body())
                .lines()
                .filter(line -> !Markup.isCode(line) && !line.startsWith(">"))
                .flatMap(line -> Markup.links(line).map(MatchResult::group));
    }
}
