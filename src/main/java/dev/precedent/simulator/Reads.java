package dev.precedent.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.Json;
import dev.precedent.jiraformat.JiraComments;
import dev.precedent.simulator.Call.Rejected;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The simulated Jira's searches and issue reads, each as its flavour pages and trims them. */
final class Reads {
    private static final int EMBEDDED_COMMENTS = 20;
    private static final int COMMENT_PAGE = 50;
    private static final int DEEPEST = 10_000;

    private final Site site;

    Reads(Site site) {
        this.site = site;
    }

    /** Cloud: a token for the next page, no total, and only ids unless fields are named. */
    ObjectNode searchByToken(Call call) {
        String fields = call.parameter("fields", "id");
        int size = Math.min(call.number("maxResults", 50), fields.split(",", -1).length > 3 ? 100 : 5000);
        List<String> reconcile = call.query().getOrDefault("reconcileIssues", List.of());
        if (reconcile.size() > 50) {
            throw new Rejected(400, "reconcileIssues takes at most 50 ids.");
        }
        // The token names the place after the last hit, so it does not shift as offsets do.
        List<Site.Revision> hits = hits(call.parameter("jql", ""), reconcile);
        String[] token =
                new String(Base64.getDecoder().decode(call.parameter("nextPageToken", "")), UTF_8).split(" ", -1);
        int start = token.length < 2
                ? 0
                : IntStream.range(0, hits.size())
                        .filter(i -> hits.get(i).key().equals(token[0]))
                        .map(i -> i + 1)
                        .findFirst()
                        .orElseGet(() -> (int) hits.stream()
                                .filter(hit -> hit.created() > Long.parseLong(token[1]))
                                .count());
        ObjectNode page = page(hits, start, size, fields).put("isLast", start + size >= hits.size());
        if (start + size < hits.size()) {
            Site.Revision last = hits.get(start + size - 1);
            page.put(
                    "nextPageToken",
                    Base64.getEncoder().encodeToString((last.key() + " " + last.created()).getBytes(UTF_8)));
        }
        return page;
    }

    /** Data Center: offsets, which shift when the results change and fail when deep. */
    ObjectNode searchByOffset(Call call) {
        int start = call.number("startAt", 0);
        int size = Math.min(call.number("maxResults", 50), 1000);
        if (start + size > DEEPEST) {
            throw new Rejected(500, "The result window is too large.");
        }
        List<Site.Revision> hits = hits(call.parameter("jql", ""), List.of());
        return page(hits, start, size, call.parameter("fields", "*navigable"))
                .put("startAt", start)
                .put("maxResults", size)
                .put("total", hits.size());
    }

    ObjectNode issue(JsonNode issue, String fieldList) {
        List<String> wanted = List.of(fieldList.split(",", -1));
        ObjectNode view = Json.object().put("id", Json.text(issue.path("id"))).put("key", Json.text(issue.path("key")));
        ObjectNode fields = view.putObject("fields");
        issue.path("fields").properties().stream()
                .filter(field -> wanted.contains(field.getKey()) || fieldList.contains("*"))
                .forEach(field -> fields.set(field.getKey(), field.getValue()));
        if (fields.has("comment")) {
            fields.set("comment", comments(issue, 0, site.isCloud() ? EMBEDDED_COMMENTS : Integer.MAX_VALUE, false));
        }
        return view;
    }

    ObjectNode comments(JsonNode issue, Call call) {
        return comments(
                issue, call.number("startAt", 0), Math.min(COMMENT_PAGE, call.number("maxResults", 50)), expands(call));
    }

    ObjectNode comment(JsonNode stored, boolean withProperties) {
        ObjectNode comment = (ObjectNode) stored.deepCopy();
        boolean internal = !stored.path("jsdPublic").asBoolean(true);
        comment.remove(List.of("jsdPublic", "properties"));
        if (site.isCloud()) {
            comment.put("jsdPublic", !internal);
        }
        if (withProperties) {
            ArrayNode properties = comment.putArray("properties");
            if (internal) {
                properties
                        .addObject()
                        .put("key", JiraComments.INTERNAL_PROPERTY)
                        .putObject("value")
                        .put("internal", true);
            }
        }
        return comment;
    }

    static boolean expands(Call call) {
        return call.parameter("expand", "").contains("properties");
    }

    private ObjectNode comments(JsonNode issue, int start, int size, boolean withProperties) {
        JsonNode all = issue.path("fields").path("comment").path("comments");
        ObjectNode page = Json.object()
                .put("startAt", start)
                .put("maxResults", Math.min(size, all.size()))
                .put("total", all.size());
        all.valueStream()
                .skip(start)
                .limit(size)
                .map(comment -> comment(comment, withProperties))
                .forEach(page.putArray("comments")::add);
        return page;
    }

    private List<Site.Revision> hits(String jql, List<String> reconcile) {
        return new JqlQuery(jql, site.isCloud()).run(site.searchable(reconcile));
    }

    private ObjectNode page(List<Site.Revision> hits, int start, int size, String fields) {
        ObjectNode page = Json.object();
        hits.stream()
                .skip(start)
                .limit(size)
                .map(hit -> issue(hit.json(), fields))
                .forEach(page.putArray("issues")::add);
        return page;
    }
}
