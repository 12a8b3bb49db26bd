package dev.precedent.common;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.stream.Stream;

/** ISO 8601 times as helpdesks write them, and dates as people read them. */
public final class Times {
    // Jira leaves the colon out of the offset.
    private static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .appendPattern("[XXX][XX][X]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);

    private Times() {}

    /** A time with its offset, or a bare date, which is taken as midnight UTC. */
    public static Instant parse(String text) {
        try {
            OffsetDateTime time = text.length() == 10
                    ? LocalDate.parse(text).atStartOfDay().atOffset(ZoneOffset.UTC)
                    : OffsetDateTime.parse(text, ISO);
            if (time.getYear() < 1 || time.getYear() > 9999) {
                throw new DateTimeException("year out of range");
            }
            return time.toInstant().truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeException e) {
            throw new InvalidInput(
                    "\"" + Excerpt.of(text, 40)
                            + "\" is not an ISO 8601 time with a zone, such as 2025-04-03T15:07:00Z",
                    e);
        }
    }

    public static String day(LocalDate date) {
        return DAY.format(date);
    }

    /** Saturdays and Sundays do not count. */
    public static LocalDate afterWorkingDays(LocalDate start, int days) {
        return Stream.iterate(start.plusDays(1), day -> day.plusDays(1))
                .filter(day -> day.getDayOfWeek().getValue() <= DayOfWeek.FRIDAY.getValue())
                .limit(days)
                .reduce(start, (earlier, later) -> later);
    }

    public static String day(Instant time) {
        return DAY.format(time);
    }
}
