package dev.precedent.simulator;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.ticket.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What the simulated Jira holds, and what its people can do to it. Issues are kept as Jira's own JSON. */
public final class Site {
    public static final String ORGANIZATIONS = "customfield_10002";
    public static final String REQUEST_TYPE = "customfield_10010";
    public static final String PARTICIPANTS = "customfield_10026";
    public static final String HUB = "precedent";

    // A site far from UTC shows up any mistake about zones.
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSZ", Locale.ROOT)
            .withZone(ZoneOffset.ofHours(-8));

    /** One state of an issue. It is never changed, so that search can go on showing an old one. */
    record Revision(
            ObjectNode json,
            long created,
            long updated,
            long searchableAt,
            @Nullable Revision earlier) {
        String key() {
            return Json.text(json.path("key"));
        }

        Optional<Revision> asSearched(long now) {
            return searchableAt <= now
                    ? Optional.of(this)
                    : Optional.ofNullable(earlier).flatMap(old -> old.asSearched(now));
        }
    }

    private final Flavour flavour;
    private final Map<String, Boolean> serviceDesks = new LinkedHashMap<>();
    private final Map<String, Revision> issues = new LinkedHashMap<>();
    private final Map<String, String> idsByKey = new HashMap<>();
    private final Map<String, Long> lastNumber = new HashMap<>();
    private long lastId = 10_000;
    private volatile Duration searchLag = Duration.ZERO;

    Site(Flavour flavour) {
        this.flavour = flavour;
    }

    public static String time(Instant time) {
        return TIME.format(time);
    }

    public boolean isCloud() {
        return flavour == Flavour.CLOUD;
    }

    public void setSearchLag(Duration lag) {
        searchLag = lag;
    }

    public synchronized void addProject(String key, boolean serviceDesk) {
        serviceDesks.put(key, serviceDesk);
    }

    public synchronized void removeProject(String key) {
        serviceDesks.remove(key);
        issues.values().removeIf(issue -> Ticket.projectOf(issue.key()).equals(key));
    }

    public ObjectNode user(String id, String name) {
        return (isCloud()
                        ? Json.object().put("accountId", id)
                        : Json.object().put("name", id).put("key", id))
                .put("displayName", name);
    }

    /** Puts in an issue as it stands, with its own key and times; it is searchable at once. */
    public synchronized void load(ObjectNode issue) {
        String key = Json.text(issue.path("key"));
        String id = Json.text(issue.path("id"));
        if (idsByKey.containsKey(key) || !id.matches("\\d{1,15}") || issues.containsKey(id)) {
            id = idsByKey.containsKey(key) ? requireNonNull(idsByKey.get(key)) : nextId();
            issue.put("id", id);
        }
        lastId = Math.max(lastId, Long.parseLong(id));
        lastNumber.merge(Ticket.projectOf(key), number(key), Math::max);
        keep(issue, 0, null);
    }

    /** Creates an open issue now, and returns its key. */
    public synchronized String create(String project, ObjectNode fields) {
        String now = time(Instant.now());
        String key = nextKey(project);
        ObjectNode issue = Json.object().put("id", nextId()).put("key", key);
        issue.set("fields", setStatus(fields.put("created", now).put("updated", now), null));
        keep(issue, System.currentTimeMillis() + searchLag.toMillis(), null);
        return key;
    }

    /** Changes an issue's fields now. */
    public synchronized void edit(String idOrKey, Consumer<ObjectNode> change) {
        revise(idOrKey, issue -> change.accept(issue.withObjectProperty("fields")));
    }

    /** Moves an issue to another project; its old key keeps leading to it. */
    public synchronized String move(String key, String project) {
        String moved = nextKey(project);
        revise(key, issue -> issue.put("key", moved));
        return moved;
    }

    public synchronized void delete(String idOrKey) {
        issues.remove(Json.text(issue(idOrKey).path("id")));
    }

    /** Adds a comment now, and returns it. */
    public synchronized ObjectNode comment(
            String idOrKey, JsonNode author, String body, boolean internal, @Nullable JsonNode visibility) {
        ObjectNode comment = Json.object()
                .put("id", nextId())
                .put("body", body)
                .put("created", time(Instant.now()))
                .put("jsdPublic", !internal);
        comment.set("author", author);
        if (visibility != null) {
            comment.set("visibility", visibility);
        }
        edit(idOrKey, fields -> comments(fields).add(comment));
        return comment;
    }

    /** Closes the issue with this resolution, or with none opens it. */
    public static ObjectNode setStatus(ObjectNode fields, @Nullable String resolution) {
        fields.putObject("status")
                .put("name", resolution == null ? "Open" : "Closed")
                .putObject("statusCategory")
                .put("key", resolution == null ? "new" : "done");
        fields.set("resolution", resolution == null ? null : Json.object().put("name", resolution));
        fields.remove("resolutiondate");
        return fields;
    }

    public static ArrayNode comments(ObjectNode fields) {
        return fields.withObjectProperty("comment").withArrayProperty("comments");
    }

    public synchronized Optional<ObjectNode> find(String idOrKey) {
        return Optional.ofNullable(issues.get(idsByKey.getOrDefault(idOrKey, idOrKey)))
                .map(Revision::json);
    }

    /** The issue as it is now; not to be changed. */
    public ObjectNode issue(String idOrKey) {
        return find(idOrKey)
                .orElseThrow(
                        () -> new Call.Rejected(404, "Issue does not exist or you do not have permission to see it."));
    }

    /** In the order in which they came. */
    public synchronized List<ObjectNode> issues() {
        return issues.values().stream().map(Revision::json).toList();
    }

    /** What search sees, which is behind except for the issues that it is told to reconcile. */
    synchronized List<Revision> searchable(List<String> reconcile) {
        long now = System.currentTimeMillis();
        return issues.entrySet().stream()
                .flatMap(issue -> reconcile.contains(issue.getKey())
                        ? Stream.of(issue.getValue())
                        : issue.getValue().asSearched(now).stream())
                .toList();
    }

    synchronized List<String> projects() {
        return List.copyOf(serviceDesks.keySet());
    }

    synchronized Optional<Boolean> isServiceDesk(String project) {
        return Optional.ofNullable(serviceDesks.get(project));
    }

    static long number(String key) {
        String digits = key.substring(key.lastIndexOf('-') + 1);
        return digits.matches("\\d{1,15}") ? Long.parseLong(digits) : 0;
    }

    private void revise(String idOrKey, Consumer<ObjectNode> change) {
        ObjectNode issue = issue(idOrKey).deepCopy();
        issue.withObjectProperty("fields").put("updated", time(Instant.now()));
        change.accept(issue);
        keep(
                issue,
                System.currentTimeMillis() + searchLag.toMillis(),
                searchLag.isZero() ? null : issues.get(Json.text(issue.path("id"))));
    }

    private void keep(ObjectNode issue, long searchableAt, @Nullable Revision earlier) {
        String id = Json.text(issue.path("id"));
        JsonNode fields = issue.path("fields");
        long created = Times.parse(Json.text(fields.path("created"))).toEpochMilli();
        long updated = Optional.ofNullable(Json.firstText(fields.path("updated")))
                .map(time -> Times.parse(time).toEpochMilli())
                .orElse(created);
        issues.put(id, new Revision(issue, created, updated, searchableAt, earlier));
        idsByKey.put(Json.text(issue.path("key")), id);
    }

    private String nextKey(String project) {
        return project + "-" + lastNumber.merge(project, 1L, Long::sum);
    }

    private String nextId() {
        return Long.toString(++lastId);
    }
}
