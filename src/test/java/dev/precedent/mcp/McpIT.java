package dev.precedent.mcp;

import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Canaries;
import dev.precedent.support.TestHub;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Through the protocol's own client. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class McpIT {
    private static final Map<String, Object> PROBLEM = Map.of("summary", "Report export fails with 504");

    private TestHub hub;

    @BeforeAll
    void start(@TempDir Path data) {
        hub = new TestHub(data).start();
        Canaries.plant(hub);
    }

    @AfterAll
    void stop() {
        hub.close();
    }

    @Test
    void anAgentUsesEveryTool() {
        hub.post("releases", "{'version': '2.3', 'fixedIssues': ['A-1']}");
        hub.settle();
        try (McpSyncClient client = client(hub.token("agent", null))) {
            assertThat(client.listTools().tools())
                    .extracting(McpSchema.Tool::name)
                    .containsExactly("recall", "recommend", "get_brief", "retain", "record_outcome", "list_callbacks");
            assertThat(call(client, "recall", PROBLEM)).contains("\"confident\":true", "Z-1", "OTHERWORD");
            assertThat(call(client, "retain", Map.of("customer", "zenith", "type", "fact", "text", "Prefers chat.")))
                    .contains("\"topic\":\"contact\"");
            assertThat(call(
                            client,
                            "record_outcome",
                            Map.of("ticket", "Z-1", "action", "Split the report by month", "outcome", "success")))
                    .contains("\"stored\":true");
            hub.settle();

            assertThat(call(client, "recommend", PROBLEM)).contains("Split the report by month");
            assertThat(call(client, "get_brief", Map.of("customer", "Zenith"))).contains("Prefers chat");
            assertThat(call(client, "list_callbacks", Map.of()))
                    .contains("\"customer\":\"acme\"", "\"release\":\"2.3\"");
            assertThat(call(client, "record_outcome", Map.of("ticket", "Z-1", "action", "x", "outcome", "great")))
                    .isEqualTo("error: outcome must be one of success, failure, partial");
            assertThat(call(client, "get_brief", Map.of("customer", "nobody")))
                    .startsWith("error: There is no customer");
        }
        assertThat(texts(hub.get("audit").path("entries"), "action"))
                .containsSubsequence("Recorded an outcome", "Retained a memory");
    }

    @Test
    void theSameChecksHoldAsInTheApi() {
        try (McpSyncClient viewer = client(hub.token("viewer", null));
                McpSyncClient bot = client(hub.token("agent", "acme"))) {
            assertThat(call(viewer, "retain", Map.of("customer", "acme", "type", "fact", "text", "x")))
                    .startsWith("error: This takes the role agent");
            assertThat(call(viewer, "record_outcome", Map.of("ticket", "A-1", "action", "x", "outcome", "success")))
                    .startsWith("error: This takes the role agent");
            assertThat(call(bot, "list_callbacks", Map.of())).startsWith("error: This token is bound");
            assertThat(call(bot, "get_brief", Map.of("customer", "zenith"))).startsWith("error: This token is bound");
            assertThat(call(bot, "get_brief", Map.of())
                            + call(bot, "recall", PROBLEM)
                            + call(bot, "recommend", PROBLEM))
                    .contains("Prefers e-mail", "A-1")
                    .doesNotContain("error")
                    .doesNotContain(Canaries.secret());
        }
    }

    private McpSyncClient client(String token) {
        McpSyncClient client = McpClient.sync(HttpClientStreamableHttpTransport.builder(hub.url())
                        .requestBuilder(HttpRequest.newBuilder().header("Authorization", "Bearer " + token))
                        .build())
                .requestTimeout(Duration.ofSeconds(60))
                .initializationTimeout(Duration.ofSeconds(60))
                .build();
        client.initialize();
        return client;
    }

    private static String call(McpSyncClient client, String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        return (Boolean.TRUE.equals(result.isError()) ? "error: " : "")
                + ((McpSchema.TextContent) result.content().get(0)).text();
    }
}
