package dev.precedent.memory;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.ticket.Version;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What is believed of a customer now, and where statements disagree. Nothing is overwritten: a conflict stands until a
 * person retires or corrects one side.
 *
 * @param current the latest fact on each topic, and every fact that has none, newest first
 */
public record Facts(List<Remembered> current, List<Change> conflicts, List<Change> upgrades) {
    public record Change(Remembered older, Remembered newer) {}

    private static final Map<String, String> ZONES = Map.ofEntries(
            Map.entry("pacific", "America/Los_Angeles"),
            Map.entry("pst", "America/Los_Angeles"),
            Map.entry("pdt", "America/Los_Angeles"),
            Map.entry("mountain", "America/Denver"),
            Map.entry("mst", "America/Denver"),
            Map.entry("mdt", "America/Denver"),
            Map.entry("central", "America/Chicago"),
            Map.entry("cst", "America/Chicago"),
            Map.entry("cdt", "America/Chicago"),
            Map.entry("eastern", "America/New_York"),
            Map.entry("est", "America/New_York"),
            Map.entry("edt", "America/New_York"),
            Map.entry("cest", "CET"),
            Map.entry("eest", "EET"),
            Map.entry("bst", "Europe/London"),
            Map.entry("aest", "Australia/Sydney"),
            Map.entry("aedt", "Australia/Sydney"));

    /** @param facts newest first, none of them retired */
    public static Facts of(List<Remembered> facts) {
        List<Remembered> current = new ArrayList<>();
        Map<Remembered, Change> conflicts = new LinkedHashMap<>();
        Map<Remembered, Change> upgrades = new LinkedHashMap<>();
        for (Remembered fact : facts) {
            Optional<Remembered> newer =
                    current.stream().filter(known -> sameMatter(known, fact)).findFirst();
            if (newer.isEmpty()) {
                current.add(fact);
            } else if (disagree(fact, newer.get())) {
                (isUpgrade(fact, newer.get()) ? upgrades : conflicts)
                        .putIfAbsent(newer.get(), new Change(fact, newer.get()));
            }
        }
        return new Facts(List.copyOf(current), List.copyOf(conflicts.values()), List.copyOf(upgrades.values()));
    }

    public Optional<Remembered> on(Topic topic) {
        return current.stream().filter(fact -> is(fact, topic)).findFirst();
    }

    private static boolean sameMatter(Remembered one, Remembered other) {
        String topic = one.memory().details().topic();
        if (topic == null || !topic.equals(other.memory().details().topic())) {
            return one.memory().text().equals(other.memory().text());
        }
        if (is(one, Topic.USES)) {
            return value(one).replaceFirst(" \\d.*", "").equals(value(other).replaceFirst(" \\d.*", ""));
        }
        // "Not by phone" and "by e-mail" go together.
        boolean refusal = value(one).startsWith(Topic.NOT) || value(other).startsWith(Topic.NOT);
        return !is(one, Topic.CONTACT)
                || !refusal
                || value(one).replace(Topic.NOT, "").equals(value(other).replace(Topic.NOT, ""));
    }

    private static boolean disagree(Remembered older, Remembered newer) {
        String was = value(older);
        String now = value(newer);
        if (is(older, Topic.VERSION)) {
            return !Version.of(was).equals(Version.of(now));
        }
        if (is(older, Topic.TIME_ZONE)
                && offset(older).isPresent()
                && offset(older).equals(offset(newer))) {
            return false;
        }
        // "PostgreSQL 14" only says more than "PostgreSQL", as "Ubuntu" does than "Linux".
        boolean linux = List.of(was, now).contains("linux") && !(was + now).matches(".*(?:windows|mac|os ?x).*");
        return !is(older, Topic.USES)
                && !linux
                && !(was + " ").startsWith(now + " ")
                && !(now + " ").startsWith(was + " ");
    }

    /** A later, higher version contradicts nothing. */
    private static boolean isUpgrade(Remembered older, Remembered newer) {
        return is(older, Topic.VERSION)
                && newer.memory().at().isAfter(older.memory().at())
                && Version.of(value(newer)).compareTo(Version.of(value(older))) > 0;
    }

    /** Its zone's offset in winter, so that CET, Europe/Berlin and UTC+1 agree. */
    private static Optional<ZoneOffset> offset(Remembered fact) {
        String name = requireNonNullElse(fact.memory().details().value(), "")
                .replace(" ", "")
                .replace('−', '-');
        try {
            return Optional.of(ZoneId.of(ZONES.getOrDefault(value(fact), name), ZoneId.SHORT_IDS)
                    .getRules()
                    .getStandardOffset(fact.memory().at()));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    private static boolean is(Remembered fact, Topic topic) {
        return topic.id().equals(fact.memory().details().topic());
    }

    private static String value(Remembered fact) {
        return requireNonNullElse(fact.memory().details().value(), "")
                .toLowerCase(Locale.ROOT)
                .replace("email", "e-mail");
    }
}
