package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Times;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Jira's two search APIs as one. */
@Component
final class JiraSearch {
    /** Data Center may fail past 10,000 results, so a long walk starts a narrower query well before. */
    private static final int RESTART_AFTER = 5000;

    private static final int RECONCILABLE = 50;
    private static final int OVERLAP = 5;
    private static final int IDLE_PAGES = 20;

    private final JiraHttp http;
    private final JiraSite site;

    JiraSearch(JiraHttp http, JiraSite site) {
        this.http = http;
        this.site = site;
    }

    /** @param from leaves out what was created after this time, to resume an earlier walk */
    Walk walk(String jql, String fields, int pageSize, @Nullable Instant from) {
        return new Walk(jql, fields, pageSize, from);
    }

    /** The first hits of a query that is expected to have few. */
    List<JsonNode> first(String jql, String fields, int limit) {
        return issues(http.get(path(jql, fields, limit)));
    }

    /** Those of the issues that the filter matches, by id. */
    Set<String> matching(List<String> ids, String filter) {
        Set<String> matching = new HashSet<>();
        for (int from = 0; from < ids.size(); from += RECONCILABLE) {
            among(ids.subList(from, Math.min(ids.size(), from + RECONCILABLE)), filter)
                    .forEach(hit -> matching.add(Json.text(hit.path("id"))));
        }
        return matching;
    }

    /** Searches a few issues, which Cloud is told to bring up to date first. An empty filter matches all. */
    List<JsonNode> among(List<String> ids, String filter) {
        String jql = ids.stream().map(id -> Long.toString(Long.parseLong(id))).collect(joining(", ", "id in (", ")"))
                + (filter.isEmpty() ? "" : " AND (" + filter + ")");
        String reconcile = site.facts().cloud()
                ? ids.stream().map(id -> "&reconcileIssues=" + id).collect(joining())
                : "";
        return issues(http.get(path(jql, "updated", ids.size()) + reconcile));
    }

    /** About how many issues a project has. Cloud's search gives no total, so the newest key's number stands in. */
    long estimate(String project) {
        JsonNode page =
                http.get(path(Jql.in("project", List.of(project)) + " ORDER BY created DESC, key DESC", "created", 1));
        String number = Json.text(page.at("/issues/0/key")).replaceFirst(".*-", "");
        return page.path("total").asLong(number.matches("\\d{1,15}") ? Long.parseLong(number) : 0);
    }

    private String path(String jql, String fields, int limit) {
        return api(
                (site.facts().cloud() ? "search/jql" : "search") + "?jql=%s&fields=%s&maxResults=%s",
                jql,
                fields,
                limit);
    }

    private static List<JsonNode> issues(JsonNode page) {
        if (!page.path("issues").isArray()) {
            throw new JiraError(JiraError.NO_REPLY, "Jira's answer to a search has no list of issues");
        }
        return page.path("issues").valueStream().toList();
    }

    /**
     * Every hit of a query, newest first, each once. It sorts by creation time and key, which edits do not change;
     * sorted by update time, an edit would move an issue and shift another past the edge of a page.
     */
    final class Walk implements Iterator<List<JsonNode>> {
        private final String jql;
        private final String fields;
        private final int pageSize;
        private final Set<String> seen = new HashSet<>();
        private @Nullable Instant from;
        private @Nullable Instant reached;
        private @Nullable String token;
        private int offset;
        private int overlap;
        private int idle;
        private boolean finished;

        private Walk(String jql, String fields, int pageSize, @Nullable Instant from) {
            this.jql = jql;
            this.fields = fields;
            this.pageSize = pageSize;
            this.from = from == null ? null : wholeMinuteAfter(from);
            this.reached = from;
        }

        @Override
        public boolean hasNext() {
            return !finished;
        }

        @Override
        public List<JsonNode> next() {
            String query = jql + (from == null ? "" : " AND " + Jql.time("created", "<=", from))
                    + " ORDER BY created DESC, key DESC";
            String path = path(query, fields, pageSize);
            List<JsonNode> page = site.facts().cloud() ? byToken(path) : byOffset(path);
            List<JsonNode> fresh = page.stream()
                    .filter(issue -> seen.add(Json.text(issue.path("id"))))
                    .toList();
            fresh.forEach(issue -> time(issue, "created").ifPresent(time -> reached = time));
            idle = fresh.isEmpty() ? idle + 1 : 0;
            if (!finished && idle > IDLE_PAGES + RESTART_AFTER / pageSize) {
                throw new JiraError(
                        JiraError.NO_REPLY,
                        "Jira's search keeps giving pages with nothing new; it will be started again");
            }
            if (offset > RESTART_AFTER
                    && reached != null
                    && !wholeMinuteAfter(reached).equals(from)) {
                from = wholeMinuteAfter(reached);
                offset = 0;
                overlap = 0;
            }
            return fresh;
        }

        /** The creation time of the oldest issue so far. */
        @Nullable
        Instant reached() {
            return reached;
        }

        private List<JsonNode> byToken(String path) {
            JsonNode page = http.get(token == null ? path : path + "&nextPageToken=" + URLEncoder.encode(token, UTF_8));
            String next = Json.firstText(page.path("nextPageToken"));
            finished = next == null || page.path("isLast").asBoolean(false);
            if (!finished && next != null && next.equals(token)) {
                throw new JiraError(
                        JiraError.NO_REPLY, "Jira's search gave the same page token twice; it will be started again");
            }
            token = next;
            return issues(page);
        }

        /** Pages overlap. One that shares nothing with the last shows that deletions shifted the list, so step back. */
        private List<JsonNode> byOffset(String path) {
            int start = Math.max(0, offset - overlap);
            while (true) {
                JsonNode page = http.get(path + "&startAt=" + start);
                List<JsonNode> issues = issues(page);
                if (overlap == 0
                        || start == 0
                        || (!issues.isEmpty()
                                && seen.contains(Json.text(issues.get(0).path("id"))))) {
                    offset = start + issues.size();
                    overlap = Math.min(OVERLAP, issues.size() / 2);
                    finished = issues.isEmpty() || offset >= page.path("total").asInt(Integer.MAX_VALUE);
                    return issues;
                }
                start = Math.max(0, start - Math.max(overlap, issues.size() - overlap));
            }
        }
    }

    /** Some Jiras compare times by the minute. */
    private static Instant wholeMinuteAfter(Instant time) {
        return time.truncatedTo(ChronoUnit.MINUTES).plusSeconds(60);
    }

    /** Empty if it cannot be read; the parser will say so when the issue's turn comes. */
    static Optional<Instant> time(JsonNode issue, String field) {
        try {
            return Optional.of(Times.parse(Json.text(issue.path("fields").path(field))));
        } catch (InvalidInput e) {
            return Optional.empty();
        }
    }
}
