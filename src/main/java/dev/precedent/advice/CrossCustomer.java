package dev.precedent.advice;

import dev.precedent.article.Address;
import dev.precedent.article.GivenLinks;
import dev.precedent.customer.Account;
import dev.precedent.customer.Accounts;
import dev.precedent.memory.FactReader;
import dev.precedent.text.Markup;
import dev.precedent.ticket.Disclosure;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Makes a ticket's words fit to show beside another customer's. */
@Component
final class CrossCustomer {
    private static final int SHORTEST_TOKEN = 10;

    private final Accounts accounts;
    private final GivenLinks links;

    CrossCustomer(Accounts accounts, GivenLinks links) {
        this.accounts = accounts;
        this.links = links;
    }

    UnaryOperator<String> of(Ticket ticket) {
        List<String> alsoKnownAs =
                Optional.ofNullable(ticket.customer()).flatMap(accounts::find).map(Account::name).stream()
                        .toList();
        return text -> FactReader.withoutPersonalFacts(
                Disclosure.acrossCustomers(ticket, alsoKnownAs, withoutPrivateLinks(text)));
    }

    private String withoutPrivateLinks(String text) {
        return Markup.links(text)
                .map(MatchResult::group)
                .filter(this::isPrivate)
                .reduce(text, (rest, url) -> rest.replace(url, "(private link)"));
    }

    /** Public pages have random ids too, so a link is one customer's only if no other has been given the same token. */
    private boolean isPrivate(String url) {
        List<String> tokens = tokens(url);
        if (tokens.isEmpty() || url.matches(".*/commits?/.*")) {
            return false;
        }
        // An address has no fragment, so links with different tokens there share one.
        String address = Address.of(url);
        return !tokens.stream().allMatch(token -> address.contains(token.toLowerCase(Locale.ROOT)))
                || links.customersGiven(address) < 2;
    }

    /** The long runs in which letters and digits, or small and capital letters, keep changing places. */
    private static List<String> tokens(String url) {
        return Stream.of(url.split("[^A-Za-z0-9]+", -1))
                .filter(run -> run.length() >= SHORTEST_TOKEN
                        && run.split("(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)|(?<=[a-z])(?=[A-Z]{2})", -1).length > 3)
                .toList();
    }
}
