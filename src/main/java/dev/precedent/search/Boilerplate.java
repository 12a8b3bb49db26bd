package dev.precedent.search;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Hashes;
import dev.precedent.ledger.Ledger;
import dev.precedent.reading.Signs;
import dev.precedent.text.Mail;
import dev.precedent.text.Markup;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Paragraphs that recur on unrelated tickets, such as a firm's footer or a form's help text. An error message and a
 * stock answer recur too, but on tickets that have more in common.
 */
@Component
public final class Boilerplate {
    private static final int SHORTEST = 50;
    private static final int PARAGRAPHS = 12;

    /** A paragraph is judged each time that so many tickets have it. */
    private static final Set<Integer> JUDGED_AT = Set.of(3, 4, 6, 10, 20, 40);

    private static final double UNRELATED = 0.07;
    private static final int GIST = 200;

    private final Ledger ledger;
    private final Tickets tickets;
    private final Analyzer analyzer;
    private final IndexBacklog backlog;

    Boilerplate(Ledger ledger, Tickets tickets, Analyzer analyzer, IndexBacklog backlog) {
        this.ledger = ledger;
        this.tickets = tickets;
        this.analyzer = analyzer;
        this.backlog = backlog;
    }

    /** Notes the ticket's paragraphs, and has every ticket that holds boilerplate indexed without it. */
    public void learn(StoredTicket stored) {
        ledger.update("delete from paragraph where ticket_id = ?", stored.id());
        List<String> own = paragraphs(Mail.ownWords(stored.ticket().description()));
        Stream.concat(own.stream(), signOffs(stored.ticket())).distinct().forEach(paragraph -> {
            String hash = hash(paragraph);
            if (known(List.of(hash)).isEmpty()) {
                ledger.update("insert into paragraph values (?, ?) on conflict do nothing", hash, stored.id());
                judge(paragraph, hash);
            } else if (own.contains(paragraph)) {
                backlog.add(stored.id());
            }
        });
    }

    public SearchText without(SearchText problem) {
        String words = problem.message();
        String left = remover(List.of(words)).apply(words);
        return left.equals(words) ? problem : new SearchText(problem.title(), left);
    }

    /** Takes boilerplate out of any of these texts, at the cost of one query. */
    public UnaryOperator<String> remover(Collection<String> texts) {
        Set<String> known = known(texts.stream()
                .flatMap(text -> paragraphs(text).stream())
                .map(Boilerplate::hash)
                .toList());
        return known.isEmpty()
                ? text -> text
                : text -> Markup.tidy(text.lines()
                        .filter(line -> line.length() < SHORTEST || !known.contains(hash(line)))
                        .collect(joining("\n")));
    }

    private void judge(String paragraph, String hash) {
        List<Long> holders = ledger.column(Long.class, "select ticket_id from paragraph where hash = ? limit 41", hash);
        if (JUDGED_AT.contains(holders.size()) && areUnrelated(tickets.find(holders), paragraph)) {
            ledger.update("insert into boilerplate values (?)", hash);
            ledger.update("delete from paragraph where hash = ?", hash);
            holders.forEach(backlog::add);
        }
    }

    private boolean areUnrelated(List<StoredTicket> holders, String paragraph) {
        Set<String> recurring = terms(paragraph);
        long named = holders.stream()
                .filter(held -> shared(terms(held.ticket().summary()), recurring) > 1)
                .count();
        // What else they all have may be boilerplate too, so only each one's own paragraphs count.
        List<List<String>> lines = holders.stream()
                .map(held -> Mail.ownWords(held.ticket().description()).lines().toList())
                .toList();
        List<Set<String>> gists = holders.stream()
                .map(StoredTicket::ticket)
                .map(ticket -> terms(ticket.summary() + " "
                        + Excerpt.head(
                                Mail.ownWords(ticket.description())
                                        .lines()
                                        .filter(line -> !line.equals(paragraph)
                                                && (line.length() < SHORTEST
                                                        || !lines.stream().allMatch(each -> each.contains(line))))
                                        .collect(joining(" ")),
                                GIST)))
                .toList();
        double likeness = 0;
        for (int one = 0; one < gists.size(); one++) {
            for (Set<String> other : gists.subList(0, one)) {
                double both = shared(gists.get(one), other);
                likeness += both / Math.max(1, gists.get(one).size() + other.size() - both);
            }
        }
        return 4 * named < holders.size() && likeness < UNRELATED * gists.size() * (gists.size() - 1) / 2;
    }

    /** The paragraphs that end agents' replies, and offer no remedy. */
    private static Stream<String> signOffs(Ticket ticket) {
        return ticket.comments().stream()
                .filter(comment -> !comment.fromCustomer())
                .limit(PARAGRAPHS)
                .flatMap(comment ->
                        Mail.ownWords(comment.body()).lines().skip(1).reduce((earlier, later) -> later).stream())
                .filter(last -> isParagraph(last) && Signs.remedyIn(last) < 0.3);
    }

    private Set<String> known(List<String> hashes) {
        return hashes.isEmpty()
                ? Set.of()
                : new HashSet<>(ledger.sql("select hash from boilerplate where hash in (:hashes)")
                        .param("hashes", hashes)
                        .query((row, n) -> row.getString(1))
                        .list());
    }

    private Set<String> terms(String text) {
        return new HashSet<>(analyzer.terms(text));
    }

    private static long shared(Set<String> one, Set<String> other) {
        return one.stream().filter(other::contains).count();
    }

    /** The first and the last few. */
    private static List<String> paragraphs(String text) {
        List<String> all = text.lines().filter(Boilerplate::isParagraph).toList();
        return all.size() <= PARAGRAPHS
                ? all
                : Stream.concat(all.stream().limit(PARAGRAPHS / 2), all.stream().skip(all.size() - PARAGRAPHS / 2))
                        .toList();
    }

    private static boolean isParagraph(String line) {
        return line.length() >= SHORTEST && !Markup.isCode(line) && line.strip().contains(" ");
    }

    private static String hash(String paragraph) {
        return Hashes.of(paragraph.strip().toLowerCase(Locale.ROOT));
    }
}
