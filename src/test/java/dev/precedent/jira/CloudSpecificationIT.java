package dev.precedent.jira;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import dev.precedent.common.Json;
import dev.precedent.simulator.Call;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.Site;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Checks every request of the story against Atlassian's OpenAPI document. That describes API v3, whose paths and
 * schemas are v2's apart from rich text; it does not cover the Service Management API.
 */
@Tag("outside-data")
class CloudSpecificationIT {
    private static final Path SPECIFICATION = Path.of("../shared/data/openapi/jira-cloud-v3.json");

    private final JsonNode specification = Json.MAPPER.readTree(SPECIFICATION);

    @Test
    void everyRequestIsOneThatTheSpecificationDescribes(@TempDir Path data) {
        try (TestDesk desk = new TestDesk(Flavour.CLOUD);
                TestHub hub = new TestHub(data).beside(desk.jira)) {
            desk.solvedExport("SUP-1", "Acme");
            hub.start().awaitSynced(desk.jira, "SUP-1");
            ObjectNode notARequest = desk.fields("Birch", TestDesk.EXPORT_PROBLEM);
            notARequest.remove(Site.REQUEST_TYPE);
            hub.awaitSynced(desk.jira, desk.site.create("SUP", notARequest));
            hub.post("releases", "{'version': '2.3', 'fixedIssues': ['SUP-1']}");
            hub.settle();

            List<Call> calls = desk.calls.stream()
                    .filter(call -> call.path().startsWith("/rest/api/2/"))
                    .toList();
            assertThat(calls)
                    .filteredOn(Call::isWrite)
                    .as("a note, its edit for the release, a task and its link")
                    .hasSize(4);
            assertThat(calls).allSatisfy(this::check);
        }
    }

    private void check(Call call) {
        String path = call.path().replace("/api/2/", "/api/3/");
        JsonNode operation = specification
                .path("paths")
                .propertyStream()
                .filter(entry -> path.matches(entry.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .min(Comparator.comparingLong(
                        entry -> entry.getKey().chars().filter(c -> c == '{').count()))
                .orElseThrow(() -> new AssertionError("no such path: " + path))
                .getValue()
                .path(call.method().toLowerCase(Locale.ROOT));
        assertThat(operation.isObject()).as(call.method() + " " + path).isTrue();
        assertThat(operation.path("deprecated").asBoolean(false))
                .as(path + " is deprecated")
                .isFalse();
        assertThat(TestHub.texts(operation.path("parameters"), "name"))
                .containsAll(call.query().keySet());
        if (call.body().isObject()) {
            String schema = operation
                    .at("/requestBody/content/application~1json/schema/$ref")
                    .asString();
            SchemaRegistry registry = SchemaRegistry.withDefaultDialect(
                    Dialects.getOpenApi30(), builder -> builder.schemas(Map.of("urn:jira", specification.toString())));
            assertThat(registry.getSchema(SchemaLocation.of("urn:jira" + schema))
                            .validate(call.body()))
                    .isEmpty();
        }
    }
}
