package dev.precedent.ticket;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The one place that decides who may see what. Restricted text never enters the ledger, so no exit can leak it;
 * text that crosses from one customer's ticket to another's loses what identifies the first.
 */
public final class Disclosure {
    private static final Pattern EMAIL =
            Pattern.compile("(?<![\\w.+-])[\\w.+-]{1,64}@[\\w-]{1,63}(?:\\.[\\w-]{1,63}){0,6}\\.[A-Za-z]{2,24}\\b");
    private static final Pattern PHONE =
            Pattern.compile("\\+\\d[\\d ().-]{7,18}\\d|\\(?\\b\\d{3}\\)?[ -]\\d{3}-\\d{4}\\b");
    private static final Pattern CARD = Pattern.compile("\\b\\d{4}(?:[ -]\\d{4}){3}\\b|\\b[3-6]\\d{14,15}\\b");
    private static final Pattern CREDENTIAL = Pattern.compile(
            "(?i)\\b((?:password|passwd|secret|token|api[ _-]?key)\\s{0,3}[:=]\\s{0,3}|(?:password|secret|token|api[ _-]?key) (?:is|to) (?=\\S{0,40}\\d)|bearer )\\S{6,}");
    private static final Pattern NAME_PARTS = Pattern.compile("[\\s,]+");
    /** Parts of a name that identify nobody when they stand alone. */
    private static final Set<String> GENERIC = Set.of(
            "the",
            "and",
            "inc",
            "ltd",
            "llc",
            "gmbh",
            "corp",
            "group",
            "company",
            "user",
            "customer",
            "admin",
            "support",
            "team",
            "test",
            "service",
            "services",
            "systems",
            "data",
            "cloud",
            "software",
            "api");

    private Disclosure() {}

    /** The ticket without anything that a security level, role or group hides. */
    public static Ticket retainable(Ticket ticket) {
        if (ticket.restricted()) {
            return ticket.withText("", "", List.of());
        }
        return ticket.withText(
                ticket.summary(),
                ticket.description(),
                ticket.comments().stream()
                        .filter(comment -> comment.visibility() != Comment.Visibility.RESTRICTED)
                        .toList());
    }

    /** Text from a ticket, fit to show beside someone else's: no names, contact details or credentials. */
    public static String acrossCustomers(Ticket source, String text) {
        String shared = withoutContactDetails(text);
        List<String> names = names(source).filter(Disclosure::identifies).toList();
        if (names.isEmpty()) {
            return shared;
        }
        // Part of a name may be an ordinary word ("Mark", "Harbor"), so only its capitalised form is taken.
        Stream<String> parts = names.stream()
                .flatMap(NAME_PARTS::splitAsStream)
                .filter(part -> identifies(part) && Character.isUpperCase(part.charAt(0)))
                .map(Pattern::quote);
        Stream<String> wholes = names.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(name -> "(?iu:" + Pattern.quote(name) + ")");
        String anyName = Stream.concat(wholes, parts).distinct().collect(joining("|"));
        return shared.replaceAll("(?<![\\p{L}\\p{N}])(?:" + anyName + ")(?![\\p{L}\\p{N}])", "(customer)");
    }

    /** Text fit to leave for a language model. */
    public static String withoutContactDetails(String text) {
        String masked = EMAIL.matcher(text).replaceAll("(e-mail)");
        masked = CARD.matcher(masked).replaceAll("(card)");
        masked = PHONE.matcher(masked).replaceAll("(phone)");
        return CREDENTIAL.matcher(masked).replaceAll("$1(secret)");
    }

    private static boolean identifies(String name) {
        return name.length() > 2
                && name.chars().anyMatch(Character::isLetter)
                && !GENERIC.contains(name.toLowerCase(Locale.ROOT));
    }

    private static Stream<String> names(Ticket ticket) {
        return Stream.concat(
                        Stream.of(
                                ticket.people().organization(), ticket.people().reporter()),
                        ticket.comments().stream().filter(Comment::fromCustomer).map(Comment::author))
                .flatMap(party -> party == null ? Stream.empty() : Stream.of(party.name(), party.id()));
    }
}
