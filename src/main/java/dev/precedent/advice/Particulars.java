package dev.precedent.advice;

import static java.util.stream.Collectors.joining;

import dev.precedent.article.Address;
import dev.precedent.article.Article;
import dev.precedent.article.Articles;
import dev.precedent.customer.Customers;
import dev.precedent.text.Markup;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Takes out of a masked answer what an agent may read, but must not send to another customer. */
@Component
final class Particulars {
    private static final Pattern KEY = Pattern.compile("(?:https?://\\S{1,200}/)?\\b([A-Z][A-Z\\d_]{0,20}-\\d+)\\b");
    private static final Pattern CAPITALISED =
            Pattern.compile("\\p{Lu}[\\p{L}\\d&'-]++(?: \\p{Lu}[\\p{L}\\d&'-]++){0,5}");

    /** Their money, their terms, their street, or something that was done to their account for a named person. */
    private static final Pattern THEIRS =
            Pattern.compile("\\((?:amount|card)\\)|(?i:\\byour\\b.{0,60}\\b(?:discount|rate|price)\\b.{0,30})\\d ?%"
                    + "|\\b\\d{1,5}\\w? (?:\\p{Lu}\\p{L}+ ){1,3}(?:St|Street|Rd|Road|Ave|Avenue|Lane|Boulevard)\\b|\\p{L}(?:straße|strasse|str\\.) \\d"
                    + "|\\b(?:I|[Ww]e)(?:'ve| have| also| just){0,3} \\p{L}+ed your \\p{L}+ \\p{Lu}\\p{Ll}+ \\p{Lu}");

    private final Tickets tickets;
    private final Customers customers;
    private final Articles articles;

    Particulars(Tickets tickets, Customers customers, Articles articles) {
        this.tickets = tickets;
        this.customers = customers;
        this.articles = articles;
    }

    /** A whole sentence goes, since what is left of one would still tell of it. */
    String removedFrom(String answer) {
        return Markup.tidy(answer.lines()
                .map(line -> Stream.of(line.split("(?<=[^\\d][.!?]|\\d\\d[.!?]) ", -1))
                        .filter(sentence -> !isParticular(sentence))
                        .collect(joining(" ")))
                .collect(joining("\n")));
    }

    private boolean isParticular(String sentence) {
        return THEIRS.matcher(sentence).find()
                || KEY.matcher(sentence)
                        .results()
                        .anyMatch(key -> tickets.find(key.group(1)).isPresent())
                || CAPITALISED
                        .matcher(sentence)
                        .results()
                        .flatMap(Particulars::phrases)
                        .anyMatch(customers::isName)
                || Markup.links(sentence).anyMatch(this::isForAgents);
    }

    private static Stream<String> phrases(MatchResult run) {
        List<String> words = List.of(run.group().replace("'s", "").split(" ", -1));
        return IntStream.range(0, words.size())
                .boxed()
                .flatMap(from -> IntStream.rangeClosed(from + 1, words.size())
                        .mapToObj(to -> String.join(" ", words.subList(from, to))));
    }

    private boolean isForAgents(MatchResult link) {
        String address = Address.of(link.group());
        return articles
                .numbered(articles.numbersAt(List.of(address, Address.withoutQuery(address)))
                        .values())
                .stream()
                .anyMatch(stored -> stored.article().audience() == Article.Audience.AGENTS);
    }
}
