package dev.precedent.ticket;

import static java.util.stream.Collectors.joining;

import dev.precedent.text.Masking;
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

    private static final Pattern NAME_PARTS = Pattern.compile("[\\s,]+");

    /** An IP address, unless everybody has it; a four-part version, such as 1.8.0.1, starts with a single digit. */
    private static final Pattern ADDRESS = Pattern.compile(
            "(?<![\\w.])(?!127\\.|255\\.|192\\.168\\.[01]\\.1\\b)\\d{2,3}(?:\\.\\d{1,3}){3}(?!\\w|\\.\\d)");

    private static final Pattern AMOUNT = Pattern.compile(
            "(?:[$€£]|\\b(?:USD|EUR|GBP) ?)\\d[\\d.,]{0,15}\\d|(?<![\\d.,])\\d[\\d.,]{0,15} ?(?:€|(?:USD|EUR|GBP)\\b)");

    private static final Pattern REFERENCE = Pattern.compile(
            "(?i)\\b((?:tenant|account|customer|contract|order|invoice|licen[cs]e|subscription|patient|employee)(?: (?:id|no\\.?|number))?[ :#]{1,3})(?=[\\w-]{0,30}\\d{3})[\\w-]{4,40}");
    /** Host names, addresses and identifiers, in which a name stands without its capital or its spaces. */
    private static final Pattern COMPOUND = Pattern.compile("(?<![\\w])\\w{1,100}+(?:[./:_-]{1,3}\\w{1,100}+){1,30}+");

    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\d]{5,40}");
    private static final Pattern LOGIN = Pattern.compile(
            "(?i)\\b((?:log-?in|user ?(?:name|id)) (?:is |as )?)(?=\\S{1,40} (?:with|and|/) )(?!page|form|screen|flow|service|url)[\\w.-]{3,40}");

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

    public static boolean isSeenByCustomer(Comment comment) {
        return comment.fromCustomer() || comment.visibility() == Comment.Visibility.PUBLIC;
    }

    /** Text from a ticket, fit to show beside someone else's: no names, contact details or credentials. */
    public static String acrossCustomers(Ticket source, List<String> alsoKnownAs, String text) {
        String shared = REFERENCE
                .matcher(ADDRESS.matcher(Masking.of(text)).replaceAll("(address)"))
                .replaceAll("$1(number)");
        shared = AMOUNT.matcher(LOGIN.matcher(shared).replaceAll("$1(customer)"))
                .replaceAll("(amount)")
                .replaceAll("(?i)\\b(ending (?:in |with )?)\\d{4}\\b", "$1(card)");
        List<String> names = Stream.concat(names(source), alsoKnownAs.stream())
                .filter(Disclosure::identifies)
                .toList();
        if (names.isEmpty()) {
            return shared;
        }
        List<String> stems = names.stream()
                .flatMap(NAME_PARTS::splitAsStream)
                .filter(part -> part.length() > 3 && identifies(part))
                .map(part -> part.toLowerCase(Locale.ROOT))
                .toList();
        shared = COMPOUND.matcher(shared)
                .replaceAll(compound -> stems.stream().anyMatch(compound.group().toLowerCase(Locale.ROOT)::contains)
                        ? "(customer)"
                        : "$0");
        // A login made of an initial and a surname.
        shared = WORD.matcher(shared)
                .replaceAll(word -> stems.stream()
                                .anyMatch(stem -> stem.length() > 4
                                        && word.group()
                                                .toLowerCase(Locale.ROOT)
                                                .matches("(?:.{1,2}" + Pattern.quote(stem) + "|" + Pattern.quote(stem)
                                                        + "[^s])\\d*"))
                        ? "(customer)"
                        : "$0");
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
