package dev.precedent.simulator;

import dev.precedent.common.Json;
import dev.precedent.simulator.Call.Rejected;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The simulated Jira's writes, with its limits and its defaults: a comment is public unless it says otherwise. */
final class Writes {
    static final String TASK_TYPE = "10002";
    static final String SECURITY_LEVEL = "10100";
    static final List<String> SCREEN = List.of(
            "project",
            "issuetype",
            "summary",
            "description",
            "labels",
            "assignee",
            "priority",
            "duedate",
            "security",
            "reporter",
            Site.ORGANIZATIONS);
    static final String LINK_TYPE = "Relates";

    private static final int LONGEST_TEXT = 32_767;
    private static final int MOST_COMMENTS = 5000;

    private final Site site;

    Writes(Site site) {
        this.site = site;
    }

    ObjectNode hub() {
        return site.user(Site.HUB, "Precedent");
    }

    ObjectNode addComment(String key, JsonNode comment) {
        return add(key, comment, isServiceDesk(key) && marksInternal(comment));
    }

    /** Only an issue that came through the portal is a customer request. */
    ObjectNode addRequestComment(String key, JsonNode comment) {
        if (!isServiceDesk(key) || !site.issue(key).path("fields").hasNonNull(Site.REQUEST_TYPE)) {
            throw new Rejected(404, "The request could not be found.");
        }
        ObjectNode added = add(key, comment, !comment.path("public").asBoolean(true));
        return Json.object()
                .put("id", Json.text(added.path("id")))
                .put("public", added.path("jsdPublic").booleanValue());
    }

    /** An edit that does not restate the restriction loses it. */
    JsonNode editComment(String key, String id, JsonNode change) {
        String body = text(change, "body");
        boolean internal = isServiceDesk(key) && marksInternal(change);
        site.edit(key, fields -> {
            ObjectNode comment = (ObjectNode) Site.comments(fields).get(position(fields, id));
            comment.put("body", body).put("jsdPublic", !internal).remove("visibility");
            if (change.has("visibility")) {
                comment.set("visibility", change.path("visibility"));
            }
        });
        return comment(key, id);
    }

    void deleteComment(String key, String id) {
        site.edit(key, fields -> Site.comments(fields).remove(position(fields, id)));
    }

    JsonNode comment(String key, String id) {
        JsonNode fields = site.issue(key).path("fields");
        return fields.path("comment").path("comments").path(position(fields, id));
    }

    ObjectNode create(JsonNode request) {
        ObjectNode fields = checked(request);
        String project = Json.text(fields.path("project").path("key"));
        if (site.isServiceDesk(project).isEmpty()) {
            throw new Rejected("project", "A valid project is required.");
        }
        if (!Json.text(fields.path("issuetype").path("id")).equals(TASK_TYPE)) {
            throw new Rejected("issuetype", "A valid issue type is required.");
        }
        if (!fields.has("summary")) {
            throw new Rejected("summary", "You must specify a summary of the issue.");
        }
        if (!fields.has("reporter")) {
            fields.set("reporter", hub());
        }
        String key = site.create(project, fields);
        return Json.object().put("id", Json.text(site.issue(key).path("id"))).put("key", key);
    }

    void update(String key, JsonNode request) {
        ObjectNode changes = checked(request);
        site.edit(key, fields -> fields.setAll(changes));
    }

    /** "inwardIssue: A, outwardIssue: B" is then listed on A as an outward link to B. */
    void link(JsonNode request) {
        if (!Json.text(request.path("type").path("name")).equals(LINK_TYPE)) {
            throw new Rejected(404, "No issue link type with that name was found.");
        }
        String from = Json.text(
                site.issue(Json.text(request.path("inwardIssue").path("key"))).path("key"));
        String to = Json.text(
                site.issue(Json.text(request.path("outwardIssue").path("key"))).path("key"));
        addLink(from, "outwardIssue", to);
        addLink(to, "inwardIssue", from);
        if (request.has("comment")) {
            addComment(to, request.path("comment"));
        }
    }

    private void addLink(String key, String end, String other) {
        ObjectNode link = Json.object();
        link.putObject("type")
                .put("name", LINK_TYPE)
                .put("inward", "relates to")
                .put("outward", "relates to");
        link.putObject(end).put("key", other);
        site.edit(key, fields -> {
            if (fields.path("issuelinks").valueStream().noneMatch(link::equals)) {
                fields.withArrayProperty("issuelinks").add(link);
            }
        });
    }

    private ObjectNode add(String key, JsonNode comment, boolean internal) {
        if (site.issue(key).path("fields").path("comment").path("comments").size() >= MOST_COMMENTS) {
            throw new Rejected(413, "The issue has reached its limit of comments.");
        }
        return site.comment(key, hub(), text(comment, "body"), internal, comment.get("visibility"));
    }

    private static ObjectNode checked(JsonNode request) {
        if (!(request.path("fields").deepCopy() instanceof ObjectNode fields)) {
            throw new Rejected(400, "fields is required.");
        }
        for (String name : fields.propertyNames()) {
            if (!SCREEN.contains(name)) {
                throw new Rejected(
                        name, "Field '" + name + "' cannot be set. It is not on the appropriate screen, or unknown.");
            }
        }
        if (fields.has("summary") && !text(fields, "summary").matches("[^\\r\\n]{1,255}")) {
            throw new Rejected("summary", "The summary must be one line of at most 255 characters.");
        }
        if (fields.has("description")) {
            text(fields, "description");
        }
        if (fields.path("labels")
                .valueStream()
                .anyMatch(label -> Json.text(label).contains(" "))) {
            throw new Rejected("labels", "A label cannot contain spaces.");
        }
        return fields;
    }

    private static String text(JsonNode parent, String field) {
        if (!parent.path(field).isString() || parent.path(field).asString().length() > LONGEST_TEXT) {
            throw new Rejected(field, "It must be a string of at most 32,767 characters.");
        }
        return parent.path(field).asString();
    }

    private boolean isServiceDesk(String key) {
        return site.isServiceDesk(Ticket.projectOf(Json.text(site.issue(key).path("key"))))
                .orElse(false);
    }

    private static boolean marksInternal(JsonNode comment) {
        return comment.path("properties")
                .valueStream()
                .anyMatch(property -> Json.text(property.path("key")).equals("sd.public.comment")
                        && property.at("/value/internal").asBoolean(false));
    }

    private static int position(JsonNode fields, String id) {
        JsonNode comments = fields.path("comment").path("comments");
        return IntStream.range(0, comments.size())
                .filter(i -> Json.text(comments.path(i).path("id")).equals(id))
                .findFirst()
                .orElseThrow(() -> new Rejected(404, "The comment does not exist."));
    }
}
