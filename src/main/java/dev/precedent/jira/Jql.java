package dev.precedent.jira;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Collection;

/** Builds JQL in which every value is quoted and every time is absolute. */
final class Jql {
    private Jql() {}

    static String quote(String value) {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static String in(String field, Collection<String> values) {
        return values.stream().map(Jql::quote).collect(joining(", ", field + " in (", ")"));
    }

    /** A quoted date would be read in the account's own time zone; bare milliseconds are not. */
    static String time(String field, String operator, Instant time) {
        return field + " " + operator + " " + time.toEpochMilli();
    }

    /** A filter as people copy it from Jira, without the ordering that could not stand in brackets. */
    static String condition(String filter) {
        return filter.replaceFirst("(?is)(?:^|\\s)order\\s+by\\s[^\"']*$", "").strip();
    }
}
