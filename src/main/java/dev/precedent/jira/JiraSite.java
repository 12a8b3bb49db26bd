package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Json;
import dev.precedent.common.Unavailable;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** What kind of Jira this is, who the hub is there, and what its projects are. */
@Component
final class JiraSite {
    static final String ORGANIZATIONS = "com.atlassian.servicedesk:sd-customer-organizations";
    private static final Duration REMEMBER = Duration.ofMinutes(10);

    /**
     * @param browseUrl where people open Jira; with a scoped token the API lives elsewhere
     * @param self the hub's account id, or its user name on Data Center
     * @param customFields the type of each, by its id
     */
    record Facts(boolean cloud, String browseUrl, String self, Map<String, String> customFields, Instant read) {
        @Nullable
        String organizationsField() {
            return customFields.keySet().stream()
                    .filter(id -> ORGANIZATIONS.equals(customFields.get(id)))
                    .sorted()
                    .findFirst()
                    .orElse(null);
        }
    }

    static final String AGENT = "SERVICEDESK_AGENT";

    record Project(String key, boolean serviceDesk, Instant read) {}

    private final JiraHttp http;
    private final JiraSettings settings;
    private final Clock clock;
    private final Map<String, Project> projects = new ConcurrentHashMap<>();
    private volatile @Nullable Facts facts;

    JiraSite(JiraHttp http, JiraSettings settings, Clock clock) {
        this.http = http;
        this.settings = settings;
        this.clock = clock;
    }

    /** Proves that the token works, and returns the time on Jira's clock. An empty answer means nothing without this. */
    Instant verify() {
        return myself().date();
    }

    Facts facts() {
        Facts known = facts;
        if (known == null || isOld(known.read())) {
            String self = userId(myself().body());
            JsonNode server = http.get(api("serverInfo"));
            Map<String, String> customFields = new HashMap<>();
            http.get(api("field"))
                    .forEach(field ->
                            customFields.put(Json.text(field.path("id")), Json.text(field.at("/schema/custom"))));
            String base = Json.text(server.path("baseUrl")).replaceAll("/+$", "");
            known = new Facts(
                    Json.text(server.path("deploymentType")).equalsIgnoreCase("Cloud"),
                    base.matches("https?://[^\\s|\\[\\]]+") ? base : settings.url(),
                    self,
                    customFields,
                    clock.instant());
            facts = known;
        }
        return known;
    }

    /** Empty if Jira does not show the project to the hub. */
    Optional<Project> project(String key) {
        return Optional.ofNullable(projects.get(key))
                .filter(known -> !isOld(known.read()))
                .or(() -> projectNow(key));
    }

    void forgetProjects() {
        projects.clear();
    }

    Optional<Project> projectNow(String key) {
        projects.remove(key);
        Optional<Project> project = http.find(api("project/%s", key))
                .map(found -> new Project(
                        key, Json.text(found.path("projectTypeKey")).equals("service_desk"), clock.instant()));
        project.ifPresent(found -> projects.put(key, found));
        return project;
    }

    /** Every project that the account sees. */
    List<String> projectKeys() {
        List<String> keys = new ArrayList<>();
        while (true) {
            JsonNode page = http.get(facts().cloud() ? api("project/search?startAt=%s", keys.size()) : api("project"));
            (page.isArray() ? page : page.path("values")).forEach(project -> keys.add(Json.text(project.path("key"))));
            if (page.path("values").isEmpty() || page.path("isLast").asBoolean(true)) {
                return keys;
            }
        }
    }

    /** Those of the permissions that Jira says the hub does not have in the project. */
    List<String> lacking(String project, List<String> permissions) {
        JsonNode granted = http.get(
                        api("mypermissions?projectKey=%s&permissions=%s", project, String.join(",", permissions)))
                .path("permissions");
        return permissions.stream()
                .filter(name -> !granted.path(name).path("havePermission").asBoolean(true))
                .toList();
    }

    boolean isSelf(JsonNode user) {
        return userId(user).equals(facts().self());
    }

    private JiraHttp.Reply myself() {
        try {
            JiraHttp.Reply reply = http.read(api("myself"));
            if (userId(reply.body()).isEmpty()) {
                throw new Unavailable("Jira does not recognise the hub's account; check PRECEDENT_JIRA_TOKEN");
            }
            return reply;
        } catch (JiraError e) {
            throw new Unavailable(e.getMessage() + "; check PRECEDENT_JIRA_URL and the credentials");
        }
    }

    private boolean isOld(Instant read) {
        return clock.instant().isAfter(read.plus(REMEMBER));
    }

    private static String userId(JsonNode user) {
        return requireNonNullElse(Json.firstText(user.path("accountId"), user.path("name"), user.path("key")), "");
    }
}
