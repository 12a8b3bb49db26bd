package dev.precedent.jiraformat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.advice.Note;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.text.Markup;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.FixVersion;
import dev.precedent.ticket.Link;
import dev.precedent.ticket.Party;
import dev.precedent.ticket.Reopening;
import dev.precedent.ticket.Resolution;
import dev.precedent.ticket.Ticket;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads an issue as Jira's REST API gives it, v2 or v3. Only the key and the creation time are required. */
public final class IssueParser {
    /** Marks the tasks that Precedent opens, which it never learns from. */
    public static final String TASK_LABEL = "precedent-callback";

    /** The fields to ask Jira for, besides the site's organizations field. */
    public static final String FIELDS = "summary,description,created,updated,resolutiondate,status,resolution,reporter,"
            + "assignee,labels,versions,fixVersions,issuelinks,comment,security";

    private static final Pattern HTML =
            Pattern.compile("(?i)\\s*<(?:!doctype html|html|body|div|p|table|h[1-6]|ul|ol|pre|span|b|strong)[\\s>]");

    private final Ticket.Origin origin;
    private final @Nullable String organizationsField;

    /** @param organizationsField its id; if not known, the field is recognised by the shape of its value */
    public IssueParser(Ticket.Origin origin, @Nullable String organizationsField) {
        this.origin = origin;
        this.organizationsField = organizationsField;
    }

    public static boolean isOwnTask(JsonNode issue) {
        return issue.path("fields").path("labels").valueStream().map(Json::text).anyMatch(TASK_LABEL::equals);
    }

    /** @throws InvalidInput naming what is wrong with the issue */
    public Ticket parse(JsonNode issue) {
        if (!issue.isObject()) {
            throw new InvalidInput("an issue must be a JSON object");
        }
        String key = Ticket.requireKey(Json.firstText(issue.path("key")), "the issue's key");
        try {
            return parse(key, issue);
        } catch (InvalidInput e) {
            throw new InvalidInput(key + ": " + e.getMessage(), e);
        }
    }

    private Ticket parse(String key, JsonNode issue) {
        JsonNode fields = issue.path("fields");
        if (!fields.isObject()) {
            throw new InvalidInput("fields is required, as an object");
        }
        Instant created = time(fields, "created").orElseThrow(() -> new InvalidInput("created is required"));
        Instant updated = time(fields, "updated").orElse(created);
        Party reporter = person(fields.path("reporter"));
        return new Ticket(
                key,
                Json.firstText(issue.path("id")),
                origin,
                Markup.tidy(Json.text(fields.path("summary"))).strip(),
                text(fields.path("description")),
                new Ticket.People(reporter, organization(fields), person(fields.path("assignee"))),
                created,
                updated,
                closure(fields, updated),
                Json.firstText(fields.path("versions").path(0).path("name")),
                fields.path("fixVersions")
                        .valueStream()
                        .flatMap(IssueParser::fixVersion)
                        .toList(),
                fields.path("issuelinks")
                        .valueStream()
                        .flatMap(link -> link(key, link).stream())
                        .distinct()
                        .toList(),
                fields.path("labels")
                        .valueStream()
                        .map(Json::text)
                        .filter(label -> !label.isBlank())
                        .toList(),
                comments(fields.path("comment"), reporter, created),
                reopenings(issue, updated),
                Json.firstText(
                                fields.path("security"),
                                fields.path("security").path("id"),
                                fields.path("security").path("name"))
                        != null);
    }

    private static Ticket.@Nullable Closure closure(JsonNode fields, Instant updated) {
        String resolution = Json.firstText(fields.path("resolution").path("name"), fields.path("resolution"));
        JsonNode status = fields.path("status");
        String category = Json.text(status.path("statusCategory").path("key"));
        // A reopened ticket can keep its resolution, so the status has the last word where it has one.
        boolean done = (category.isEmpty() || category.equals("undefined"))
                ? Statuses.isDone(
                        requireNonNullElse(Json.firstText(status.path("name"), status), ""), resolution != null)
                : category.equals("done");
        return done
                ? new Ticket.Closure(resolution, time(fields, "resolutiondate").orElse(updated))
                : null;
    }

    /** From the change log, if the issue came with one; a reopening clears the resolution. */
    private static List<Reopening> reopenings(JsonNode issue, Instant updated) {
        Map<Instant, JsonNode> resolutions = new TreeMap<>();
        for (JsonNode change : issue.path("changelog").path("histories")) {
            change.path("items")
                    .valueStream()
                    .filter(item -> Json.text(item.path("field")).equals("resolution"))
                    .forEach(item -> time(change, "created").ifPresent(at -> resolutions.put(at, item)));
        }
        List<Reopening> reopenings = new ArrayList<>();
        Instant closed = null;
        for (Map.Entry<Instant, JsonNode> change : resolutions.entrySet()) {
            if (Json.firstText(change.getValue().path("toString")) != null) {
                closed = change.getKey();
            } else if (closed != null) {
                reopenings.add(new Reopening(
                        closed,
                        change.getKey(),
                        Resolution.of(Json.text(change.getValue().path("fromString"))) == Resolution.FIXED));
                closed = null;
            }
        }
        boolean saysSo = Statuses.isReopened(Json.text(issue.at("/fields/status/name")));
        return reopenings.isEmpty() && saysSo ? List.of(Reopening.at(updated)) : List.copyOf(reopenings);
    }

    private static List<Comment> comments(JsonNode field, @Nullable Party reporter, Instant created) {
        List<Comment> comments = new ArrayList<>();
        Instant latest = created;
        for (JsonNode comment : field.isArray() ? field : field.path("comments")) {
            latest = time(comment, "created").orElse(latest);
            Party author = person(comment.path("author"));
            Optional<Boolean> isPublic = JiraComments.isPublic(comment);
            boolean fromCustomer = isPublic.orElse(true)
                    && ((author != null && reporter != null && author.id().equals(reporter.id()))
                            || Json.text(comment.path("author").path("accountType"))
                                    .equals("customer"));
            Comment.Visibility visibility = JiraComments.isRestricted(comment)
                    ? Comment.Visibility.RESTRICTED
                    : isPublic.orElse(false) ? Comment.Visibility.PUBLIC : Comment.Visibility.INTERNAL;
            String id = requireNonNullElse(Json.firstText(comment.path("id")), Integer.toString(comments.size() + 1));
            comments.add(new Comment(id, author, fromCustomer, text(comment.path("body")), latest, visibility));
        }
        return comments.stream()
                .filter(comment -> !Note.isNote(comment.body()))
                .sorted(Comparator.comparing(Comment::created))
                .toList();
    }

    private @Nullable Party organization(JsonNode fields) {
        Stream<JsonNode> candidates = organizationsField != null
                ? Stream.of(fields.path(organizationsField).path(0))
                : fields.propertyStream()
                        .filter(field -> field.getKey().startsWith("customfield_"))
                        .map(field -> field.getValue().path(0))
                        .filter(IssueParser::looksLikeOrganization);
        return candidates
                .filter(found -> Json.firstText(found.path("name")) != null)
                .findFirst()
                .map(found -> new Party(
                        requireNonNull(Json.firstText(found.path("id"), found.path("name"))),
                        Json.text(found.path("name"))))
                .orElse(null);
    }

    /** Sprints, versions and groups have an id and a name too, but more besides. */
    private static boolean looksLikeOrganization(JsonNode value) {
        return value.has("id")
                && Set.of("id", "name", "uuid", "_links", "created", "scimManaged")
                        .containsAll(value.propertyNames());
    }

    private static @Nullable Party person(JsonNode user) {
        String id = Json.firstText(
                user.path("accountId"),
                user.path("name"),
                user.path("key"),
                user.path("emailAddress"),
                user.path("displayName"),
                user);
        return id == null ? null : new Party(id, requireNonNullElse(Json.firstText(user.path("displayName")), id));
    }

    private static Stream<FixVersion> fixVersion(JsonNode version) {
        String date = Json.text(version.path("releaseDate"));
        LocalDate day = date.isEmpty() ? null : LocalDate.ofInstant(Times.parse(date), ZoneOffset.UTC);
        return Stream.ofNullable(Json.firstText(version.path("name")))
                .map(name -> new FixVersion(name, version.path("released").asBoolean(false), day));
    }

    /** An issue lists only the other end: under "outwardIssue" when it is itself the one that blocks or duplicates. */
    private static Optional<Link> link(String key, JsonNode link) {
        String type = Json.text(link.path("type").path("name"));
        String phrase = Json.text(link.path("type").path("outward"));
        return link.path("outwardIssue").isObject()
                ? JiraLinks.of(
                        key, type, phrase, Json.text(link.path("outwardIssue").path("key")))
                : JiraLinks.of(Json.text(link.path("inwardIssue").path("key")), type, phrase, key);
    }

    private static String text(JsonNode body) {
        if (body.isObject()) {
            return AdfText.plain(body);
        }
        // A mail handler can leave a message's HTML as it came.
        String text = Json.text(body);
        return HTML.matcher(text).lookingAt() && text.contains("</") ? Markup.fromHtml(text) : WikiText.plain(text);
    }

    private static Optional<Instant> time(JsonNode parent, String field) {
        try {
            return Optional.ofNullable(Json.firstText(parent.path(field))).map(Times::parse);
        } catch (InvalidInput e) {
            throw new InvalidInput(field + ": " + e.getMessage(), e);
        }
    }
}
