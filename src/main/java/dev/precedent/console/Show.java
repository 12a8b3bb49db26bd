package dev.precedent.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.callback.Grounds;
import dev.precedent.common.Plural;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** How the templates word values and address pages. */
public final class Show {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private Show() {}

    public static String time(Instant time) {
        return TIME.format(time);
    }

    public static String number(double amount) {
        return Plural.amount(amount);
    }

    /** STILL_BROKEN is "Still broken". */
    public static String word(Enum<?> value) {
        return sentence(id(value).replace('_', ' '));
    }

    public static String id(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    public static String sentence(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    public static String release(String title) {
        return title.matches("v?\\d.*") ? "Release " + title : title;
    }

    /** Keys and ids go in the query, since they may hold anything. */
    public static String ticket(String key) {
        return "/ticket?key=" + encoded(key);
    }

    public static String customer(String id) {
        return "/customer?id=" + encoded(id);
    }

    /** Whether a source's name is a ticket's key, and not words that a person typed. */
    public static boolean isKey(String source) {
        return source.matches("[^\\s/]*\\d[^\\s/]*");
    }

    /** The words without the keys that end them, which the page shows as links. */
    public static String without(String text, List<String> sources) {
        String keys = " (" + String.join(", ", sources) + ")";
        return text.replace(keys, "");
    }

    /** Why a complaint is matched to a fix. */
    public static String basis(Grounds grounds) {
        String fix = isKey(grounds.fix()) ? grounds.fix() : "the notes";
        return switch (grounds.basis()) {
            case NAMED -> "Fixed in this release";
            case LINKED -> "Linked to " + fix;
            case THEME -> "Under the theme " + grounds.fix();
            case INFERRED -> "Reads like %s (%d%%)".formatted(fix, Math.round(100 * grounds.confidence()));
        };
    }

    public static String encoded(String value) {
        return URLEncoder.encode(value, UTF_8);
    }
}
