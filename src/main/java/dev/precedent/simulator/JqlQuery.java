package dev.precedent.simulator;

import dev.precedent.common.Json;
import dev.precedent.simulator.Site.Revision;
import dev.precedent.ticket.Ticket;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The part of JQL that the simulated Jira understands. */
final class JqlQuery {
    private static final Pattern TOKEN = Pattern.compile("\\s*(\"(?:[^\"\\\\]|\\\\.)*+\"|[<>!]=|[=<>~(),]|[\\w.-]+)");
    private static final Set<String> RESERVED = Set.of("all", "and", "as", "or", "not", "in", "is", "order", "by");
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** As in SQL, a condition on an empty field is unknown, and stays so under NOT. */
    private interface Condition {
        Optional<Boolean> on(Revision issue);
    }

    private final Deque<String> tokens = new ArrayDeque<>();
    private final boolean cloud;
    private final Condition condition;
    private final Comparator<Revision> order;

    JqlQuery(String jql, boolean cloud) {
        this.cloud = cloud;
        Matcher token = TOKEN.matcher(jql.strip());
        for (int at = 0; at < jql.strip().length(); at = token.end()) {
            if (!token.region(at, jql.strip().length()).lookingAt()) {
                throw error("a quote is not closed, or a reserved character is not quoted");
            }
            tokens.add(token.group(1));
        }
        boolean unbounded = tokens.isEmpty() || "order".equalsIgnoreCase(tokens.peek());
        if (unbounded && cloud) {
            throw error("unbounded JQL queries are not allowed here");
        }
        condition = unbounded ? issue -> Optional.of(true) : or();
        order = order();
        if (!tokens.isEmpty()) {
            throw error("did not expect " + tokens.peek());
        }
    }

    List<Revision> run(List<Revision> issues) {
        return issues.stream()
                .filter(issue -> condition.on(issue).orElse(false))
                .sorted(order)
                .toList();
    }

    private Condition or() {
        Condition left = and();
        return accept("or") ? join(left, or(), true) : left;
    }

    private Condition and() {
        Condition left = single();
        return accept("and") ? join(left, and(), false) : left;
    }

    private static Condition join(Condition left, Condition right, boolean decisive) {
        return issue -> {
            Optional<Boolean> first = left.on(issue);
            if (first.equals(Optional.of(decisive))) {
                return first;
            }
            Optional<Boolean> second = right.on(issue);
            return second.equals(Optional.of(decisive)) || first.isPresent() ? second : first;
        };
    }

    private Condition single() {
        if (accept("not")) {
            return negated(single());
        }
        if (accept("(")) {
            Condition inner = or();
            expect(")");
            return inner;
        }
        String field = value().toLowerCase(Locale.ROOT);
        if (accept("is")) {
            boolean not = accept("not");
            expect("empty");
            return issue -> Optional.of(values(field, issue).isEmpty() != not);
        }
        String operator = accept("not") ? "not " + next() : next();
        if (field.equals("created") || field.equals("updated")) {
            return compare(field.equals("created"), operator, time(next()));
        }
        List<String> wanted = operator.toLowerCase(Locale.ROOT).endsWith("in") ? list() : List.of(value());
        Condition matches = issue -> Optional.of(values(field, issue))
                .filter(values -> !values.isEmpty())
                .map(values -> values.stream()
                        .anyMatch(value -> wanted.stream()
                                .anyMatch(want -> operator.equals("~")
                                        ? value.toLowerCase(Locale.ROOT).contains(want.toLowerCase(Locale.ROOT))
                                        : value.equalsIgnoreCase(want))));
        return operator.equals("!=") || operator.startsWith("not") ? negated(matches) : matches;
    }

    private static Condition negated(Condition condition) {
        return issue -> condition.on(issue).map(met -> !met);
    }

    private static Condition compare(boolean created, String operator, long time) {
        return issue -> {
            int order = Long.compare(created ? issue.created() : issue.updated(), time);
            return Optional.of((order < 0 && operator.contains("<"))
                    || (order > 0 && operator.contains(">"))
                    || (order == 0 && operator.contains("=")));
        };
    }

    /** Bare milliseconds are absolute; a quoted date is in the account's zone. */
    private static long time(String token) {
        try {
            return token.startsWith("\"")
                    ? LocalDateTime.parse(token.replace("\"", ""), MINUTE)
                            .toInstant(ZoneOffset.ofHours(-8))
                            .toEpochMilli()
                    : Long.parseLong(token);
        } catch (DateTimeParseException | NumberFormatException e) {
            throw error("the date " + token + " is invalid");
        }
    }

    private List<String> values(String field, Revision issue) {
        JsonNode fields = issue.json().path("fields");
        return switch (field) {
            case "project" -> List.of(Ticket.projectOf(issue.key()));
            case "id", "key", "issue", "issuekey" ->
                List.of(issue.key(), Json.text(issue.json().path("id")));
            case "labels" -> fields.path("labels").valueStream().map(Json::text).toList();
            case "summary" -> List.of(Json.text(fields.path("summary")));
            case "status", "issuetype", "priority" ->
                Stream.ofNullable(Json.firstText(fields.path(field).path("name")))
                        .toList();
            default -> {
                // Cloud answers nonsense with 200 and no hits.
                if (!cloud) {
                    throw error("the field " + field + " does not exist");
                }
                yield List.of();
            }
        };
    }

    private Comparator<Revision> order() {
        Comparator<Revision> sorted = Comparator.comparingInt(issue -> 0);
        if (accept("order")) {
            expect("by");
            do {
                Comparator<Revision> by =
                        switch (value().toLowerCase(Locale.ROOT)) {
                            case "created" -> Comparator.comparingLong(Revision::created);
                            case "updated" -> Comparator.comparingLong(Revision::updated);
                            default ->
                                Comparator.comparing((Revision issue) -> Ticket.projectOf(issue.key()))
                                        .thenComparingLong(issue -> Site.number(issue.key()));
                        };
                sorted = sorted.thenComparing(accept("asc") || !accept("desc") ? by : by.reversed());
            } while (accept(","));
        }
        // Ties fall differently on each request.
        int salt = new Random().nextInt() | 1;
        return sorted.thenComparingInt(issue -> issue.key().hashCode() * salt);
    }

    private List<String> list() {
        expect("(");
        List<String> values = new ArrayList<>();
        do {
            values.add(value());
        } while (accept(","));
        expect(")");
        return values;
    }

    private String value() {
        String token = next();
        if (RESERVED.contains(token.toLowerCase(Locale.ROOT)) || token.matches("[(),=<>!~]+")) {
            throw error(token + " is reserved, and must be quoted");
        }
        return token.startsWith("\"") ? token.substring(1, token.length() - 1).replaceAll("\\\\(.)", "$1") : token;
    }

    private String next() {
        if (tokens.isEmpty()) {
            throw error("it ends too early");
        }
        return tokens.remove();
    }

    private boolean accept(String word) {
        return word.equalsIgnoreCase(tokens.peek()) && tokens.poll() != null;
    }

    private void expect(String word) {
        if (!accept(word)) {
            throw error("expected " + word);
        }
    }

    private static Call.Rejected error(String why) {
        return new Call.Rejected(400, "Error in the JQL Query: " + why + ".");
    }
}
