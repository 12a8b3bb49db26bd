package dev.precedent.importing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.importing.ImportOptions.DateOrder;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/** Reads times in a Jira site's own format, or a spreadsheet's. "03/04/25" is settled by the file's other dates, or refused. */
final class SiteDates {
    private static final Pattern TIME = Pattern.compile(
            "(?iu)(?:^|[\\s,T]|\\sat\\s|\\sà\\s|\\sum\\s)+(\\d{1,2})[:h](\\d{2})(?::(\\d{2})(?:[.,]\\d+)?)?\\s*(?:([ap])\\.?\\s?m\\.?|(vorm|nachm)\\.?|uhr)?\\s*"
                    + "(Z|UTC|GMT|(?:UTC|GMT)?[+-]\\d{2}:?(?:\\d{2})?)?$");
    private static final Pattern DATE = Pattern.compile(
            "(?:\\p{L}+\\.?,? )??(\\d{1,4}|\\p{L}+)(?:st|nd|rd|th|er)?[./ -]+(?:de )?(\\d{1,2}|\\p{L}+)(?:st|nd|rd|th)?[.,/ -]+(?:de )?(\\d{1,4})\\.?");
    /** A spreadsheet's count of days, between 1982 and 2091. */
    private static final Pattern SERIAL = Pattern.compile("[3-6]\\d{4}(?:[.,]\\d+)?");

    private static final LocalDateTime SERIAL_START = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final Map<String, Integer> MONTHS = months();

    private final ImportOptions options;
    private final SingletonSupplier<Set<DateOrder>> shown;
    private final SingletonSupplier<ZoneId> zone;
    private final SingletonSupplier<Boolean> yearMayComeFirst;
    private final Consumer<String> notices;
    private boolean told;

    /** Reads every date of the file again, and gathers what each shows. */
    interface AllDates {
        <T> Set<T> gather(Function<String, Stream<T>> clues);
    }

    SiteDates(ImportOptions options, AllDates all, Consumer<String> notices) {
        this.notices = notices;
        // Among a desk's tickets, the day takes more values than the year.
        this.yearMayComeFirst =
                SingletonSupplier.of(() -> all.gather(text -> part(text, 3)).size()
                        > all.gather(text -> part(text, 1)).size());
        this.options = options;
        this.shown = SingletonSupplier.of(() -> all.gather(SiteDates::clue));
        this.zone =
                SingletonSupplier.of(() -> Optional.ofNullable(options.zone()).orElseGet(() -> {
                    notices.accept("its times name no zone, and are read as UTC; --zone names another");
                    return ZoneOffset.UTC;
                }));
    }

    static boolean resembles(String text) {
        return text.length() < 60
                && date(text).matches()
                && TIME.matcher(tidy(text)).find();
    }

    /** The order that a date in numbers gives away, if it does. */
    private static Stream<DateOrder> clue(String text) {
        Matcher date = date(text);
        if (!date.matches()
                || !date.group(1).matches("\\d{1,2}")
                || !date.group(2).matches("\\d+")) {
            return Stream.empty();
        }
        Set<DateOrder> orders = readings(date, null).keySet();
        return orders.size() == 1 ? orders.stream() : Stream.empty();
    }

    Instant parse(String cell, String what) {
        String text = tidy(cell);
        String quoted = what + " \"" + Excerpt.of(text, 40) + "\"";
        if (SERIAL.matcher(text).matches()) {
            return SERIAL_START
                    .plusSeconds(Math.round(Double.parseDouble(text.replace(',', '.')) * 86_400))
                    .atZone(zone.obtain())
                    .toInstant();
        }
        Matcher date = date(text);
        Map<DateOrder, LocalDate> readings = date.matches() ? readings(date, options.dateOrder()) : Map.of();
        if (readings.isEmpty()) {
            throw new InvalidInput(quoted + " is not a date"
                    + (options.dateOrder() == null
                            ? ", such as 03/Apr/25 3:07 PM or 2025-04-03 15:07"
                            : " in the order that --date-order gives"));
        }
        if (options.dateOrder() == null && isThreePairs(date) && yearMayComeFirst.obtain()) {
            throw new InvalidInput(quoted
                    + " is ambiguous: the year may come first; say so with --date-order ymd, or else dmy or mdy");
        }
        LocalDate day = Set.copyOf(readings.values()).size() == 1
                ? readings.values().iterator().next()
                : settled(readings, quoted);
        if (options.dateOrder() == null && isThreePairs(date) && !told) {
            told = true;
            notices.accept(
                    quoted + " is read as " + day + ", and the other dates likewise; --date-order says otherwise");
        }
        Matcher time = TIME.matcher(text);
        try {
            return time.find()
                    ? day.atTime(timeOfDay(time))
                            .atZone(
                                    time.group(6) == null
                                            ? zone.obtain()
                                            : ZoneId.of(time.group(6).toUpperCase(Locale.ROOT)))
                            .toInstant()
                    : day.atStartOfDay(zone.obtain()).toInstant();
        } catch (DateTimeException e) {
            throw new InvalidInput(quoted + " has no valid time of day", e);
        }
    }

    private static boolean isThreePairs(MatchResult date) {
        return (date.group(1) + "/" + date.group(2) + "/" + date.group(3)).matches("\\d\\d/\\d\\d/\\d\\d");
    }

    private static Stream<String> part(String text, int group) {
        Matcher date = date(text);
        return date.matches() && isThreePairs(date) ? Stream.of(date.group(group)) : Stream.empty();
    }

    private LocalDate settled(Map<DateOrder, LocalDate> readings, String quoted) {
        Set<DateOrder> orders = shown.obtain();
        if (orders.size() != 1) {
            throw new InvalidInput(quoted
                    + " is ambiguous: the day or the month may come first; say which with --date-order dmy or mdy");
        }
        return requireNonNull(readings.get(orders.iterator().next()));
    }

    /** Each valid way to read a date. A year of four digits or a month's name leaves only one. */
    private static Map<DateOrder, LocalDate> readings(MatchResult date, @Nullable DateOrder stated) {
        String first = date.group(1);
        String second = date.group(2);
        String third = date.group(3);
        List<DateOrder> orders;
        if (first.matches("\\d{4}") || stated == DateOrder.YMD) {
            orders = List.of(DateOrder.YMD);
        } else {
            orders = stated == null || !(first + second).matches("\\d+")
                    ? List.of(DateOrder.DMY, DateOrder.MDY)
                    : List.of(stated);
        }
        Map<DateOrder, LocalDate> readings = new EnumMap<>(DateOrder.class);
        for (DateOrder order : orders) {
            Optional<LocalDate> day =
                    switch (order) {
                        case DMY -> day(third, second, first);
                        case MDY -> day(third, first, second);
                        case YMD -> day(first, second, third);
                    };
            day.ifPresent(valid -> readings.put(order, valid));
        }
        return readings;
    }

    private static Optional<LocalDate> day(String year, String month, String day) {
        if (!year.matches("\\d{2}|(?:19|20)\\d{2}") || !day.matches("\\d{1,2}")) {
            return Optional.empty();
        }
        int number = Integer.parseInt(year);
        try {
            return Optional.of(LocalDate.of(
                    number + (number < 70 ? 2000 : number < 100 ? 1900 : 0),
                    month.matches("\\d+") ? Integer.parseInt(month) : MONTHS.getOrDefault(Column.fold(month), 0),
                    Integer.parseInt(day)));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static LocalTime timeOfDay(MatchResult time) {
        int hour = Integer.parseInt(time.group(1));
        String half = requireNonNullElse(time.group(4), requireNonNullElse(time.group(5), ""))
                .toLowerCase(Locale.ROOT);
        boolean afternoon = half.equals("p") || half.equals("nachm");
        // Sites that mix the two clocks write "15:07 PM".
        if (!half.isEmpty() && (hour <= 12 || !afternoon)) {
            hour = hour > 12 ? -1 : hour % 12 + (afternoon ? 12 : 0);
        }
        return LocalTime.of(
                hour, Integer.parseInt(time.group(2)), Integer.parseInt(requireNonNullElse(time.group(3), "0")));
    }

    private static Matcher date(String text) {
        return DATE.matcher(TIME.matcher(tidy(text)).replaceFirst(""));
    }

    private static String tidy(String text) {
        return Normalizer.normalize(Excerpt.head(text, 100), Normalizer.Form.NFC)
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
    }

    /** Full names, and every beginning of three letters or more that only one month has. */
    private static Map<String, Integer> months() {
        Map<String, Integer> months = new HashMap<>(Map.of("mrz", 3, "maer", 3, "set", 9));
        for (String language : List.of("en", "es", "de", "fr")) {
            for (Month month : Month.values()) {
                String name = Column.fold(month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)));
                IntStream.rangeClosed(3, name.length())
                        .forEach(length -> months.merge(
                                name.substring(0, length),
                                month.getValue(),
                                (one, other) -> one.equals(other) ? one : 0));
            }
        }
        return Map.copyOf(months);
    }
}
