package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.callback.CallbackTask;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.mailbox.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Fills in a new task by the project's create metadata: Jira refuses a field that is not on the screen. */
@Component
final class TaskForm {

    /** Fields that would show a task in the customer portal: request type (two generations), organizations, participants. */
    private static final Set<String> PORTAL = Set.of(
            "com.atlassian.servicedesk:vp-origin",
            "com.atlassian.servicedesk:sd-request-type",
            JiraSite.ORGANIZATIONS,
            "com.atlassian.servicedesk:sd-request-participants");

    private static final Set<String> OURS =
            Set.of("project", "issuetype", "summary", "description", "labels", "reporter", "security");

    private final JiraSettings settings;
    private final JiraHttp http;
    private final JiraSite site;
    private final JsonNode extra;

    TaskForm(JiraSettings settings, JiraHttp http, JiraSite site) {
        this.settings = settings;
        this.http = http;
        this.site = site;
        this.extra = extraFields(settings.tasks().fields());
    }

    /** @throws Refused if no task can be created safely, saying what to change */
    ObjectNode fill(CallbackTask task, String description, List<String> labels) {
        JiraSite.Project project = project();
        String type = typeId(project.key());
        Map<String, JsonNode> screen =
                list(api("issue/createmeta/%s/issuetypes/%s", project.key(), type), "fields").stream()
                        .collect(Collectors.toMap(
                                field -> requireNonNullElse(
                                        Json.firstText(field.path("fieldId"), field.path("key")), ""),
                                field -> field,
                                (one, other) -> one));
        ObjectNode fields = Json.object().put("summary", task.summary()).put("description", description);
        fields.putObject("project").put("key", project.key());
        fields.putObject("issuetype").put("id", type);
        labels.forEach(fields.putArray("labels")::add);
        if (!settings.tasks().assignee().isEmpty()) {
            fields.set("assignee", user(settings.tasks().assignee()));
        } else if (task.owner() != null && screen.containsKey("assignee")) {
            fields.set("assignee", user(task.owner()));
        }
        if (task.due() != null && screen.containsKey("duedate")) {
            fields.put("duedate", task.due().toString());
        }
        if (screen.containsKey("reporter") && isRequired(screen.get("reporter"))) {
            fields.set("reporter", user(site.facts().self()));
        }
        securityLevel(project, screen.get("security"))
                .ifPresent(level -> fields.putObject("security").put("id", level));
        Set<String> portal = portalFields();
        extra.properties().forEach(field -> {
            if (portal.contains(field.getKey()) || OURS.contains(field.getKey())) {
                throw new Refused("PRECEDENT_JIRA_TASKS_FIELDS may not set " + field.getKey()
                        + ": the hub sets that field, or it could show tasks to customers.");
            }
            fields.set(field.getKey(), field.getValue());
        });
        check(fields, screen, project);
        return fields;
    }

    /** The ids of the fields that would let a customer see a task. */
    Set<String> portalFields() {
        return site.facts().customFields().entrySet().stream()
                .filter(field -> PORTAL.contains(field.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    JiraSite.Project project() {
        String key = settings.taskProject()
                .orElseThrow(
                        () -> new Refused(
                                "Callback tasks have no project; set PRECEDENT_JIRA_PROJECTS or PRECEDENT_JIRA_TASKS_PROJECT."));
        return site.project(key).orElseThrow(() -> {
            site.verify();
            return new Refused("Jira does not show the project " + key
                    + " for callback tasks; check PRECEDENT_JIRA_TASKS_PROJECT.");
        });
    }

    private void check(ObjectNode fields, Map<String, JsonNode> screen, JiraSite.Project project) {
        String where = "the create screen of " + settings.tasks().type() + " in " + project.key();
        List<String> offScreen = fields.propertyNames().stream()
                .filter(name -> !screen.containsKey(name)
                        && !Set.of("project", "issuetype").contains(name))
                .toList();
        if (!offScreen.isEmpty()) {
            throw new Refused("Callback tasks need " + String.join(", ", offScreen) + " on " + where
                    + "; add it there, or set PRECEDENT_JIRA_TASKS_TYPE.");
        }
        List<String> missing = screen.entrySet().stream()
                .filter(field -> isRequired(field.getValue()) && !fields.has(field.getKey()))
                .map(field -> field.getKey() + " (" + Json.text(field.getValue().path("name")) + ")")
                .sorted()
                .toList();
        if (!missing.isEmpty()) {
            throw new Refused("Jira requires " + String.join(", ", missing) + " on " + where
                    + "; give a value in PRECEDENT_JIRA_TASKS_FIELDS.");
        }
    }

    private String typeId(String project) {
        List<JsonNode> types = list(api("issue/createmeta/%s/issuetypes", project), "issueTypes").stream()
                .filter(type -> !type.path("subtask").asBoolean(false))
                .toList();
        return named(types.stream(), settings.tasks().type())
                .orElseThrow(() -> new Refused(
                        "The hub cannot create a \"%s\" in %s; set PRECEDENT_JIRA_TASKS_TYPE to one of %s, or grant Create Issues."
                                .formatted(
                                        settings.tasks().type(),
                                        project,
                                        types.stream()
                                                .map(type -> Json.text(type.path("name")))
                                                .toList())));
    }

    private Optional<String> securityLevel(JiraSite.Project project, @Nullable JsonNode field) {
        String wanted = settings.tasks().security();
        if (wanted.isEmpty()) {
            if (!project.serviceDesk() && !settings.tasks().unrestricted()) {
                throw new Refused(
                        "Callback tasks hold account values, and " + project.key()
                                + " is no service desk, so every reader would see them. "
                                + "Set PRECEDENT_JIRA_TASKS_SECURITY to a security level, or else PRECEDENT_JIRA_TASKS_UNRESTRICTED=true.");
            }
            return Optional.empty();
        }
        return Optional.of(named(
                        field == null
                                ? Stream.empty()
                                : field.path("allowedValues").valueStream(),
                        wanted)
                .orElseThrow(
                        () -> new Refused("The hub cannot set the security level \"" + wanted + "\" in " + project.key()
                                + "; check PRECEDENT_JIRA_TASKS_SECURITY and the Set Issue Security permission.")));
    }

    /** Cloud names the list after its content; Data Center calls it "values". */
    private List<JsonNode> list(String path, String name) {
        List<JsonNode> all = new ArrayList<>();
        while (true) {
            JsonNode page = http.get(path + "?maxResults=200&startAt=" + all.size());
            JsonNode values = page.has(name) ? page.path(name) : page.path("values");
            values.forEach(all::add);
            if (values.isEmpty() || all.size() >= page.path("total").asInt(0)) {
                return all;
            }
        }
    }

    private ObjectNode user(String id) {
        return Json.object().put(site.facts().cloud() ? "accountId" : "name", id);
    }

    /** The id of the one with this name or id. */
    static Optional<String> named(Stream<JsonNode> options, String wanted) {
        return options.filter(option -> wanted.equalsIgnoreCase(Json.text(option.path("name")))
                        || wanted.equals(Json.text(option.path("id"))))
                .map(option -> Json.text(option.path("id")))
                .findFirst();
    }

    private static boolean isRequired(JsonNode field) {
        return field.path("required").asBoolean(false)
                && !field.path("hasDefaultValue").asBoolean(false);
    }

    private static JsonNode extraFields(String json) {
        try {
            return Json.readRequest((json.isBlank() ? "{}" : json).getBytes(UTF_8), ObjectNode.class);
        } catch (InvalidInput e) {
            throw new InvalidInput(
                    "PRECEDENT_JIRA_TASKS_FIELDS must be a JSON object, such as {\"priority\": {\"name\": \"High\"}}",
                    e);
        }
    }
}
