package dev.precedent.importing;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.jiraformat.Statuses;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns a row of Jira's CSV export into an issue in the shape of its REST API. */
final class CsvIssues {
    private static final Pattern JIRA_KEY = Pattern.compile("[A-Za-z]\\w*-\\d+");
    private static final Pattern UNRESOLVED =
            Pattern.compile("unresolved|sinresolver|nichterledigt|ungelost|nonresolue?");
    private static final List<Column> TIMES = List.of(Column.CREATED, Column.UPDATED, Column.RESOLVED);

    private final SiteDates dates;

    CsvIssues(Header header, ImportOptions options, CsvExport.Rescan rescan, Consumer<String> notices) {
        if (!header.has(Column.CREATED)) {
            throw new InvalidInput(
                    "no column holds the creation time; export it too, or name it with --map \"HEADER=created\"");
        }
        String absent = Stream.of(Column.SUMMARY, Column.DESCRIPTION, Column.STATUS, Column.REPORTER, Column.COMMENT)
                .filter(column -> !header.has(column) && !(column == Column.REPORTER && header.has(Column.REPORTER_ID)))
                .map(Column::label)
                .collect(joining(", "));
        if (!absent.isEmpty()) {
            notices.accept("no column was recognised for " + absent + "; if there is one, name it with --map");
        }
        if (!header.has(Column.SECURITY_LEVEL)) {
            notices.accept(
                    "no column was recognised for security-level, so every ticket is taken to be open to all agents");
        }
        this.dates = new SiteDates(
                options,
                new SiteDates.AllDates() {
                    @Override
                    public <T> Set<T> gather(Function<String, Stream<T>> clues) {
                        return rescan.evidence(row -> timesIn(row).flatMap(clues));
                    }
                },
                notices);
    }

    Export.Entry read(Row row) {
        ObjectNode issue = Json.object().put("key", key(row.value(Column.KEY).orElse("")));
        row.value(Column.ID).map(CsvIssues::id).ifPresent(id -> issue.put("id", id));
        ObjectNode fields = issue.putObject("fields")
                .put("summary", row.texts(Column.SUMMARY).stream().findFirst().orElse(""))
                .put("description", String.join("\n", row.texts(Column.DESCRIPTION)));
        Map.of(Column.CREATED, "created", Column.UPDATED, "updated", Column.RESOLVED, "resolutiondate")
                .forEach((column, field) -> row.value(column)
                        .ifPresent(time -> fields.put(
                                field, dates.parse(time, column.label()).toString())));
        status(row, fields);
        person(row, Column.REPORTER_ID, Column.REPORTER).ifPresent(person -> fields.set("reporter", person));
        person(row, Column.ASSIGNEE_ID, Column.ASSIGNEE).ifPresent(person -> fields.set("assignee", person));
        row.value(Column.ORGANIZATION)
                .ifPresent(name -> fields.putArray("customfield_0")
                        .addObject()
                        .put("id", name)
                        .put("name", name));
        row.value(Column.SECURITY_LEVEL)
                .ifPresent(level -> fields.putObject("security").put("name", level));
        row.values(Column.VERSION)
                .forEach(
                        name -> fields.withArrayProperty("versions").addObject().put("name", name));
        row.values(Column.FIX_VERSION)
                .forEach(name ->
                        fields.withArrayProperty("fixVersions").addObject().put("name", name));
        row.values(Column.LABEL).forEach(fields.putArray("labels")::add);
        for (Header.LinkColumn column : row.header().links()) {
            if (JIRA_KEY.matcher(row.cell(column.position())).matches()) {
                ObjectNode link = fields.withArrayProperty("issuelinks").addObject();
                link.putObject("type").put("name", column.type());
                link.putObject(column.outward() ? "outwardIssue" : "inwardIssue")
                        .put("key", key(row.cell(column.position())));
            }
        }
        row.values(Column.COMMENT).stream()
                .map(cell -> comment(cell, fields.path("reporter")))
                .forEach(fields.putObject("comment").putArray("comments")::add);
        return new Export.Issue(row.line(), issue);
    }

    private static void status(Row row, ObjectNode fields) {
        Optional<String> resolution = row.value(Column.RESOLUTION)
                .filter(name -> !UNRESOLVED.matcher(Column.fold(name)).matches());
        resolution.ifPresent(name -> fields.putObject("resolution").put("name", name));
        String status = row.value(Column.STATUS).orElse("");
        boolean done = Statuses.isDone(
                row.value(Column.STATUS_CATEGORY).orElse(status),
                resolution.isPresent() || fields.has("resolutiondate"));
        fields.putObject("status")
                .put("name", status)
                .putObject("statusCategory")
                .put("key", done ? "done" : "new");
    }

    /** A cell is "time;author;text", and the text may hold more semicolons. Older exports give the text alone. */
    private ObjectNode comment(String cell, JsonNode reporter) {
        String[] parts = cell.split(";", 3);
        if (parts.length < 3 || !SiteDates.resembles(parts[0])) {
            return Json.object().put("body", cell);
        }
        ObjectNode comment = Json.object()
                .put("created", dates.parse(parts[0], "a comment's time").toString())
                .put("body", parts[2]);
        String author = parts[1].strip();
        return comment.set(
                "author",
                author.equals(Json.text(reporter.path("displayName")))
                        ? reporter
                        : Json.object().put("name", author));
    }

    private static Optional<ObjectNode> person(Row row, Column id, Column name) {
        return row.value(id)
                .or(() -> row.value(name))
                .map(found -> Json.object()
                        .put("name", found)
                        .put("displayName", row.value(name).orElse(found)));
    }

    /** A spreadsheet takes the id for a number, and formats it as one. */
    private static String id(String cell) {
        String id = Row.plain(cell).replaceFirst("[.,]0{1,2}$", "");
        if (id.matches("\\d[.,]\\d{1,11}[eE]\\+?0?\\d")) {
            return new BigDecimal(id.replace(',', '.')).toBigInteger().toString();
        }
        if (!id.matches("\\d+|\\d{1,3}(?:[.,' ]\\d{3})+")) {
            throw new InvalidInput("the issue id \"" + Excerpt.of(cell, 40) + "\" is not a number");
        }
        return id.replaceAll("\\D", "");
    }

    private static String key(String cell) {
        return JIRA_KEY.matcher(cell).matches() ? cell.toUpperCase(Locale.ROOT) : cell;
    }

    private static Stream<String> timesIn(Row row) {
        return Stream.concat(
                TIMES.stream().flatMap(column -> row.values(column).stream()),
                row.values(Column.COMMENT).stream()
                        .map(cell -> cell.split(";", 2)[0])
                        .filter(SiteDates::resembles));
    }
}
