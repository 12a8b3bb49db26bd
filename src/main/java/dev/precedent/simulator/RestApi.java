package dev.precedent.simulator;

import dev.precedent.common.Json;
import dev.precedent.simulator.Call.Rejected;
import dev.precedent.simulator.Call.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Maps Jira's REST paths (API v2, which both flavours have) to the simulation. */
final class RestApi {
    private interface Handler {
        @Nullable
        JsonNode handle(Call call, MatchResult path);
    }

    private record Route(String method, Pattern path, int status, Handler handler) {}

    private final Site site;
    private final String baseUrl;
    private final List<Route> routes = new ArrayList<>();
    private final Map<String, List<Long>> writeTimes = new HashMap<>();

    RestApi(Site site, String baseUrl) {
        this.site = site;
        this.baseUrl = baseUrl;
        Reads reads = new Reads(site);
        Writes writes = new Writes(site);
        get("myself", (call, path) -> writes.hub().put("timeZone", "America/Los_Angeles"));
        get(
                "serverInfo",
                (call, path) -> Json.object()
                        .put("baseUrl", baseUrl)
                        .put("deploymentType", site.isCloud() ? "Cloud" : "Server"));
        get("field", (call, path) -> fields());
        get(site.isCloud() ? "project/search" : "project", (call, path) -> projects());
        get(
                "project/*/role",
                (call, path) -> Json.object().put("Administrators", baseUrl).put("Developers", baseUrl));
        get("project/*", (call, path) -> project(path.group(1)));
        get("mypermissions", (call, path) -> permissions(call));
        get(
                "issueLinkType",
                (call, path) -> Json.object()
                        .set("issueLinkTypes", Json.MAPPER.createArrayNode().add(option("10003", Writes.LINK_TYPE))));
        get(
                "issue/createmeta/*/issuetypes",
                (call, path) -> list(
                        "issueTypes", Stream.of(option("10001", "Support request"), option(Writes.TASK_TYPE, "Task"))));
        get(
                "issue/createmeta/*/issuetypes/*",
                (call, path) -> list("fields", Writes.SCREEN.stream().map(RestApi::screenField)));
        if (site.isCloud()) {
            get("search/jql", (call, path) -> reads.searchByToken(call));
            add(
                    "GET",
                    "search",
                    410,
                    (call, path) -> Reply.error(410, "This API has been removed; use /search/jql.")
                            .body());
        } else {
            get("search", (call, path) -> reads.searchByOffset(call));
        }
        get("issue/*", (call, path) -> reads.issue(site.issue(path.group(1)), call.parameter("fields", "*all")));
        get("issue/*/comment", (call, path) -> reads.comments(site.issue(path.group(1)), call));
        get(
                "issue/*/comment/*",
                (call, path) -> reads.comment(writes.comment(path.group(1), path.group(2)), Reads.expands(call)));
        add(
                "POST",
                "issue/*/comment",
                201,
                (call, path) -> reads.comment(writes.addComment(path.group(1), call.body()), false));
        add(
                "PUT",
                "issue/*/comment/*",
                200,
                (call, path) -> reads.comment(writes.editComment(path.group(1), path.group(2), call.body()), false));
        add(
                "POST",
                "/rest/servicedeskapi/request/*/comment",
                201,
                (call, path) -> writes.addRequestComment(path.group(1), call.body()));
        add("POST", "issue", 201, (call, path) -> writes.create(call.body()));
        silent("DELETE", "issue/*/comment/*", 204, (call, path) -> writes.deleteComment(path.group(1), path.group(2)));
        silent("PUT", "issue/*", 204, (call, path) -> writes.update(path.group(1), call.body()));
        silent("DELETE", "issue/*", 204, (call, path) -> site.delete(path.group(1)));
        silent("POST", "issueLink", 201, (call, path) -> writes.link(call.body()));
    }

    String baseUrl() {
        return baseUrl;
    }

    Reply answer(Call call) {
        for (Route route : routes) {
            Matcher path = route.path().matcher(call.path());
            if (route.method().equals(call.method()) && path.matches()) {
                if (site.isCloud()
                        && call.isWrite()
                        && isTooFast(
                                path.groupCount() > 0
                                        ? path.group(1)
                                        : Json.text(call.body().at("/inwardIssue/key")))) {
                    return new Reply(
                            429, null, Map.of("Retry-After", "2", "RateLimit-Reason", "jira-per-issue-on-write"));
                }
                try {
                    return Reply.of(route.status(), route.handler().handle(call, path));
                } catch (Rejected e) {
                    return e.reply;
                }
            }
        }
        return Reply.error(404, "The simulated Jira has no " + call.method() + " " + call.path());
    }

    /** Cloud takes twenty writes to one issue in two seconds. */
    private synchronized boolean isTooFast(String issue) {
        long now = System.currentTimeMillis();
        List<Long> recent = writeTimes.computeIfAbsent(issue, first -> new ArrayList<>());
        recent.removeIf(time -> time < now - 2000);
        return !issue.isEmpty() && (recent.size() >= 20 || !recent.add(now));
    }

    private void get(String path, Handler handler) {
        add("GET", path, 200, handler);
    }

    private void silent(String method, String path, int status, BiConsumer<Call, MatchResult> action) {
        add(method, path, status, (call, found) -> {
            action.accept(call, found);
            return null;
        });
    }

    private void add(String method, String path, int status, Handler handler) {
        String whole = path.startsWith("/") ? path : "/rest/api/2/" + path;
        routes.add(new Route(method, Pattern.compile(whole.replace("*", "([^/]+)")), status, handler));
    }

    private JsonNode projects() {
        ArrayNode projects = Json.MAPPER
                .createArrayNode()
                .addAll(site.projects().stream().map(this::project).toList());
        return site.isCloud() ? Json.object().put("isLast", true).set("values", projects) : projects;
    }

    /** A project's number is its place in the list, from 10000. */
    private ObjectNode project(String keyOrId) {
        List<String> keys = site.projects().stream().sorted().toList();
        String key = keyOrId.matches("100\\d\\d") && Integer.parseInt(keyOrId) - 10_000 < keys.size()
                ? keys.get(Integer.parseInt(keyOrId) - 10_000)
                : keyOrId;
        boolean serviceDesk = site.isServiceDesk(key)
                .orElseThrow(() -> new Rejected(404, "No project could be found with key '" + key + "'."));
        return Json.object().put("key", key).put("projectTypeKey", serviceDesk ? "service_desk" : "software");
    }

    private ObjectNode permissions(Call call) {
        ObjectNode reply = Json.object();
        ObjectNode permissions = reply.putObject("permissions");
        for (String key : call.parameter("permissions", "").split(",", -1)) {
            permissions.putObject(key).put("havePermission", true);
        }
        return reply;
    }

    private ObjectNode list(String cloudName, Stream<ObjectNode> values) {
        ArrayNode list = Json.MAPPER.createArrayNode().addAll(values.toList());
        return Json.object()
                .put("startAt", 0)
                .put("total", list.size())
                .set(site.isCloud() ? cloudName : "values", list);
    }

    private static ArrayNode fields() {
        ArrayNode fields = Json.MAPPER.createArrayNode();
        Map.of(
                        Site.ORGANIZATIONS,
                        "sd-customer-organizations",
                        Site.REQUEST_TYPE,
                        "vp-origin",
                        Site.PARTICIPANTS,
                        "sd-request-participants")
                .forEach((id, type) -> fields.addObject()
                        .put("id", id)
                        .putObject("schema")
                        .put("custom", "com.atlassian.servicedesk:" + type));
        return fields;
    }

    private static ObjectNode screenField(String id) {
        ObjectNode field = Json.object()
                .put("fieldId", id)
                .put("name", id)
                .put(
                        "required",
                        Set.of("project", "issuetype", "summary", "reporter").contains(id))
                .put("hasDefaultValue", id.equals("reporter"));
        if (id.equals("security")) {
            field.putArray("allowedValues").add(option(Writes.SECURITY_LEVEL, "Agents only"));
        }
        return field;
    }

    private static ObjectNode option(String id, String name) {
        return Json.object().put("id", id).put("name", name);
    }
}
