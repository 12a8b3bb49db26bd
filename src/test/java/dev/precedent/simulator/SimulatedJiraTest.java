package dev.precedent.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Signing;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The other tests prove something only while the simulation keeps Jira's traps. */
class SimulatedJiraTest {
    private static TestHub.Reply call(TestDesk desk, String method, String path, String body) {
        Map<String, String> settings = desk.jira.settings();
        String token = settings.get("precedent.jira.token");
        String authorization = desk.site.isCloud() ? Signing.basic(SimulatedJira.USER, token) : "Bearer " + token;
        return TestHub.request(
                desk.jira.url() + "/rest/api/2/" + path,
                method,
                body.replace('\'', '"').getBytes(UTF_8),
                Map.of("Authorization", authorization));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CLOUD       | search     | project = SUP                      | 410 | 0
            DATA_CENTER | search/jql | project = SUP                      | 404 | 0
            CLOUD       | search/jql | ORDER BY created                   | 400 | 0
            CLOUD       | search/jql | nonsense = 1                       | 200 | 0
            DATA_CENTER | search     | nonsense = 1                       | 400 | 0
            CLOUD       | search/jql | summary ~ "open                    | 400 | 0
            CLOUD       | search/jql | project = all                      | 400 | 0
            CLOUD       | search/jql | labels = a@b                       | 400 | 0
            CLOUD       | search/jql | NOT (labels = hr)                  | 200 | 0
            DATA_CENTER | search     | updated >= "2024-01-01 11:00"      | 200 | 0
            DATA_CENTER | search     | updated >= 1704106800000           | 200 | 1
            """)
    void searches(Flavour flavour, String path, String jql, int status, int hits) {
        try (TestDesk desk = new TestDesk(flavour)) {
            desk.old("SUP-1", desk.fields("Acme", "Hello"), Instant.parse("2024-01-01T12:00:00Z"));
            TestHub.Reply reply = call(desk, "GET", path + "?jql=" + URLEncoder.encode(jql, UTF_8), "");
            assertThat(List.of(reply.status(), reply.json().path("issues").size()))
                    .containsExactly(status, hits);
        }
    }

    @Test
    void cloudGivesOnlyIdsByDefaultAPlainCommentIsPublicAndADeadTokenFindsNothing() {
        try (TestDesk desk = new TestDesk(Flavour.CLOUD)) {
            desk.old("SUP-1", "Acme", "Hello");
            JsonNode page =
                    call(desk, "GET", "search/jql?jql=project%3DSUP", "").json();
            assertThat(page.at("/issues/0/fields")).isEmpty();
            assertThat(page.has("total")).isFalse();
            assertThat(call(desk, "POST", "issue/SUP-1/comment", "{'body': 'x'}")
                            .json()
                            .path("jsdPublic")
                            .booleanValue())
                    .isTrue();

            desk.jira.setTokenAlive(false);
            TestHub.Reply dead = call(desk, "GET", "search/jql?jql=project%3DSUP", "");
            assertThat(List.of(
                            dead.status(),
                            dead.json().path("issues").size(),
                            call(desk, "GET", "myself", "").status()))
                    .containsExactly(200, 0, 401);
        }
    }
}
