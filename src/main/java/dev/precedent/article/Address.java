package dev.precedent.article;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The page that a link leads to, whichever locale, fragment or campaign the link has. */
public final class Address {
    private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());

    private Address() {}

    public static String of(String url) {
        String[] parts = url.toLowerCase(Locale.ROOT)
                .replaceFirst("^https?://(?:www\\.)?", "")
                .replaceFirst("#(?![/!]).*", "")
                .split("\\?", 2);
        List<String> path =
                new ArrayList<>(List.of(parts[0].replaceFirst("/+$", "").split("/+", -1)));
        String[] host = path.remove(0).split("\\.", 2);
        boolean localHost = host.length == 2 && host[1].contains(".") && isLocale(host[0]);
        path.subList(0, Math.max(0, Math.min(2, path.size() - 1))).removeIf(Address::isLocale);
        // Help centres put the title, in each language, after the article's number.
        path.replaceAll(segment -> segment.replaceFirst("^(\\d{6,})-.*", "$1"));
        path.add(0, localHost ? host[1] : String.join(".", host));
        String query = Stream.of(parts)
                .skip(1)
                .flatMap(all -> Stream.of(all.split("&", -1)))
                .filter(parameter -> !parameter.matches("(?:utm_\\w+|lang|language|locale|hl)=.*|"))
                .sorted()
                .collect(joining("&"));
        return String.join("/", path) + (query.isEmpty() ? "" : "?" + query);
    }

    /** A link often has parameters that the article's own address lacks. */
    public static String withoutQuery(String address) {
        return address.replaceFirst("\\?.*", "");
    }

    private static boolean isLocale(String segment) {
        return segment.matches("[a-z]{2}(?:[-_][a-z\\d]{2,4})?") && LANGUAGES.contains(segment.substring(0, 2));
    }
}
