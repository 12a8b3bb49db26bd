package dev.precedent.memory;

import dev.precedent.common.Times;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads "by Friday" or "within two days" as a date. Days are those of UTC. */
final class DueDates {
    static final String MONTH =
            "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";

    private static final List<String> COUNTS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    private record Rule(Pattern pattern, BiFunction<Matcher, OffsetDateTime, LocalDate> date) {
        Rule(String regex, BiFunction<Matcher, OffsetDateTime, LocalDate> date) {
            this(Pattern.compile("\\b(?:" + regex + ")\\b", Pattern.CASE_INSENSITIVE), date);
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule("\\d{4}-\\d\\d-\\d\\d", (found, said) -> LocalDate.parse(found.group())),
            new Rule(
                    "(\\d{1,2})(?:st|nd|rd|th)?(?: of)? (" + MONTH + ")(?:,? (\\d{4}))?",
                    (found, said) -> day(found.group(1), found.group(2), found.group(3), said)),
            new Rule(
                    "(" + MONTH + ")\\.? (\\d{1,2})(?:st|nd|rd|th)?(?:,? (\\d{4}))?",
                    (found, said) -> day(found.group(2), found.group(1), found.group(3), said)),
            new Rule("(next )?((?:mon|tues|wednes|thurs|fri|satur|sun)day)( next week)?", (found, said) -> {
                DayOfWeek day = DayOfWeek.valueOf(found.group(2).toUpperCase(Locale.ROOT));
                return found.group(1) == null && found.group(3) == null
                        ? said.toLocalDate().with(TemporalAdjusters.next(day))
                        : said.toLocalDate().plusWeeks(1).with(day);
            }),
            new Rule("tomorrow", (found, said) -> said.toLocalDate().plusDays(1)),
            new Rule(
                    "(?:with)?in (?:the next )?(\\d{1,3}|an?|the|" + String.join("|", COUNTS)
                            + ") (business |working )?(hour|day|week)s?",
                    DueDates::after),
            new Rule(
                    "today|tonight|this (?:morning|afternoon|evening)|end of (?:the )?day|eod|close of business",
                    (found, said) -> said.toLocalDate()),
            new Rule(
                    "next week",
                    (found, said) -> said.toLocalDate().plusWeeks(1).with(DayOfWeek.FRIDAY)),
            new Rule(
                    "this week|end of (?:the )?week",
                    (found, said) -> said.toLocalDate().with(TemporalAdjusters.nextOrSame(DayOfWeek.FRIDAY))),
            new Rule(
                    "next month",
                    (found, said) -> YearMonth.from(said).plusMonths(1).atEndOfMonth()),
            new Rule(
                    "this month|end of (?:the )?month",
                    (found, said) -> YearMonth.from(said).atEndOfMonth()));

    private DueDates() {}

    static Optional<LocalDate> in(String words, Instant said) {
        for (Rule rule : RULES) {
            Matcher found = rule.pattern().matcher(words);
            if (found.find()) {
                try {
                    return Optional.of(rule.date().apply(found, said.atOffset(ZoneOffset.UTC)));
                } catch (DateTimeException noSuchDay) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /** Without a year, the next such day. */
    private static LocalDate day(String day, String month, @Nullable String year, OffsetDateTime said) {
        Month named = Stream.of(Month.values())
                .filter(each -> each.name().regionMatches(true, 0, month, 0, 3))
                .findFirst()
                .orElseThrow();
        LocalDate date =
                LocalDate.of(year == null ? said.getYear() : Integer.parseInt(year), named, Integer.parseInt(day));
        return year == null && date.isBefore(said.toLocalDate().minusDays(1)) ? date.plusYears(1) : date;
    }

    private static LocalDate after(Matcher found, OffsetDateTime said) {
        String count = found.group(1).toLowerCase(Locale.ROOT);
        int number = Character.isDigit(count.charAt(0)) ? Integer.parseInt(count) : Math.max(1, COUNTS.indexOf(count));
        return switch (found.group(3).toLowerCase(Locale.ROOT)) {
            case "hour" -> said.plusHours(number).toLocalDate();
            case "week" -> said.toLocalDate().plusWeeks(number);
            default ->
                found.group(2) == null
                        ? said.toLocalDate().plusDays(number)
                        : Times.afterWorkingDays(said.toLocalDate(), number);
        };
    }
}
