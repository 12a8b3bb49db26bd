package dev.precedent.webhook;

import static dev.precedent.support.TestHub.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Hashes;
import dev.precedent.support.Signing;
import dev.precedent.support.TestHub;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One hub without Jira. Each test has its own version, ticket and customer. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReleaseWebhooksIT {
    private static final String SECRET = "shared";
    private static final String GITLAB_SECRET = "whsec_c2lnbmluZy1rZXk=";

    private TestHub hub;
    private int deliveries;

    @BeforeAll
    void start(@TempDir Path data) {
        hub = new TestHub(data)
                .set("webhook.secret", SECRET)
                .set("webhook.gitlab", GITLAB_SECRET)
                .start();
    }

    @AfterAll
    void stop() {
        hub.close();
    }

    @Test
    void oneReleaseIsOneHoweverManySourcesAnnounceIt() {
        complain("A-1", "A-2", "A-3", "A-4");
        for (String action : List.of("created", "published", "released")) {
            github(action, "'tag_name': 'v1.1.0', 'body': 'Fixes A-1'");
        }
        gitlab(
                "{'object_kind': 'release', 'action': 'create', 'tag': '1.1', 'description': '* A-2', 'released_at': '2025-06-01 12:00:00 UTC'}");
        jenkins("Deploy PROD", "SUCCESS", "'VERSION': 'Release 1.1.0', 'FIXED_ISSUES': 'A-3'");
        jira("{'webhookEvent': 'jira:version_released', 'version': {'name': '1.1', 'projectId': 1}}");
        hub.post("releases", "{'version': '1.1.0', 'product': 'Reports', 'fixedIssues': ['A-1', 'A-4']}");

        assertThat(states("A")).containsExactly("A-1 open", "A-2 open", "A-3 open", "A-4 open");
        assertThat(texts(hub.get("releases").path("releases"), "version"))
                .filteredOn(version -> version.contains("1.1"))
                .hasSize(1);
        assertThat(texts(hub.post("memories/recall", "{'type': 'release'}").path("memories"), "text"))
                .filteredOn(text -> text.contains("1.1"))
                .singleElement()
                .asString()
                .contains("was released on 1 Jun 2025", "A-3");
    }

    @Test
    void draftsPreReleasesFailedBuildsAndStagingCallNobodyButAPromotionDoes() {
        complain("B-1", "B-2");
        github("created", "'tag_name': 'v1.2', 'draft': true, 'body': 'Fixes B-1'");
        github("published", "'tag_name': 'v1.2', 'prerelease': true, 'body': 'Fixes B-1'");
        github("published", "'tag_name': 'v1.2.0-rc.1', 'body': 'Fixes B-1'");
        jenkins("Deploy PROD", "FAILURE", "'VERSION': '1.2'");
        jenkins("UAT deploy", "SUCCESS", "'VERSION': '1.2'");
        jenkins("Release", "SUCCESS", "'VERSION': '1.2', 'ENVIRONMENT': 'staging'");
        gitlab("{'object_kind': 'deployment', 'status': 'success', 'environment': 'pre-prod', 'ref': 'v1.2'}");
        hub.post("releases", "{'version': '1.2', 'environment': 'staging', 'fixedIssues': ['B-2']}");
        assertThat(states("B")).isEmpty();

        gitlab("{'object_kind': 'deployment', 'status': 'success', 'environment': 'production', 'ref': 'v1.2'}");

        assertThat(states("B")).containsExactly("B-1 open", "B-2 open");
    }

    @Test
    void anUnpublishedReleaseIsWithdrawnAndOnlyALaterOneBringsItBack() {
        complain("C-1", "C-2");
        String release = "'tag_name': 'v1.3', 'body': '* C-1\\n* C-2', 'published_at': '%s'";
        github("published", release.formatted("2025-06-01T00:00:00Z"));
        assertThat(states("C")).containsExactly("C-1 open", "C-2 open");

        github("unpublished", release.formatted("2025-06-01T00:00:00Z") + ", 'draft': true");
        github("released", release.formatted("2025-06-01T00:00:00Z"));
        assertThat(states("C")).containsExactly("C-1 withdrawn", "C-2 withdrawn");
        jira("{'webhookEvent': 'jira:version_released', 'version': {'name': '1.3'}}");
        assertThat(states("C")).containsExactly("C-1 withdrawn", "C-2 withdrawn");
        assertThat(hub.post("releases", "{'version': '1.3'}").path("warning").asString())
                .contains("was withdrawn");

        github("published", release.formatted(Instant.now().plusSeconds(1)));
        assertThat(states("C")).containsExactly("C-1 open", "C-2 open");
        deliveries -= 3;
        assertThat(github("unpublished", release.formatted("2025-06-01T00:00:00Z") + ", 'draft': true")
                        .json()
                        .toString())
                .contains("delivered before");
        deliveries += 3;

        github("edited", "'tag_name': 'v1.3', 'body': '* C-1\\n## Known issues\\n* C-2'");
        assertThat(states("C")).containsExactly("C-1 open", "C-2 withdrawn");
        jenkins("Rollback production", "SUCCESS", "'ROLLBACK_FROM': '1.3'");
        assertThat(states("C")).containsExactly("C-1 withdrawn", "C-2 withdrawn");
    }

    @Test
    void aDeletionThatOvertakesItsReleaseStands() {
        complain("F-1");
        github("deleted", "'tag_name': 'v1.7'");
        github("published", "'tag_name': 'v1.7', 'body': 'Fixes F-1', 'published_at': '2025-06-01T00:00:00Z'");

        assertThat(states("F")).isEmpty();
    }

    @Test
    void aWithdrawnBackportLeavesTheCallToTheOtherLineAndALaterRevertTakesItBack() {
        complain("G-1");
        Stream.of("3.2.4", "3.3.1").forEach(version -> {
            hub.post("releases", "{'version': '%s', 'fixedIssues': ['G-1']}".formatted(version));
            hub.settle();
        });
        assertThat(states("G")).containsExactly("G-1 open");

        hub.post("releases/withdraw", "{'version': '3.2.4'}");
        assertThat(states("G")).containsExactly("G-1 open", "G-1 withdrawn");

        hub.post("releases", "{'version': '3.3.2', 'notes': '- Reverted G-1'}");
        assertThat(states("G")).containsExactly("G-1 withdrawn", "G-1 withdrawn");
    }

    @Test
    void anEditToAnOldReleaseAndAHistoricalOneOpenNothing() {
        complain("D-1");
        github("edited", "'tag_name': 'v0.4', 'body': 'Fixes D-1'");
        gitlab(
                "{'object_kind': 'release', 'action': 'create', 'tag': '0.5', 'description': 'D-1', 'released_at': '2025-06-01', 'created_at': '2026-01-01'}");

        assertThat(states("D")).isEmpty();
    }

    @Test
    void eachSenderProvesItselfInItsOwnWay() {
        complain("E-1", "E-2");
        byte[] form = ("payload="
                        + URLEncoder.encode(
                                "{\"action\": \"published\", \"release\": {\"tag_name\": \"1.5\", \"body\": \"Fixes E-1 & more\"}}",
                                UTF_8))
                .getBytes(UTF_8);
        String json =
                "{\"object_kind\": \"release\", \"action\": \"create\", \"tag\": \"1.6\", \"description\": \"E-2\"}";
        Map<String, String> wrong = Map.of(
                "X-Hub-Signature-256",
                Signing.signature("other", form),
                "X-Hub-Signature",
                Signing.signature(SECRET, new byte[1]),
                "X-Gitlab-Token",
                SECRET,
                "Authorization",
                "Basic eDpub3Bl",
                "X-GitHub-Event",
                "release",
                "webhook-signature",
                "v1,");
        for (String sender : List.of("github", "gitlab", "jenkins", "jira")) {
            assertThat(hub.raw("POST", "/webhooks/" + sender, form, wrong).status())
                    .isEqualTo(401);
            assertThat(hub.raw("POST", "/webhooks/" + sender, form, Map.of()).status())
                    .isEqualTo(401);
        }
        assertThat(states("E")).isEmpty();

        hub.raw(
                "POST",
                "/webhooks/github",
                form,
                Map.of(
                        "X-Hub-Signature-256",
                        Signing.signature(SECRET, form),
                        "X-GitHub-Event",
                        "release",
                        "Content-Type",
                        "application/x-www-form-urlencoded"));
        String signature = Base64.getEncoder()
                .encodeToString(Signing.hmac("signing-key".getBytes(UTF_8), ("id.1700000000." + json).getBytes(UTF_8)));
        hub.raw(
                "POST",
                "/webhooks/gitlab",
                json.getBytes(UTF_8),
                Map.of(
                        "webhook-id",
                        "id",
                        "webhook-timestamp",
                        "1700000000",
                        "webhook-signature",
                        "v1,old v1," + signature));

        assertThat(states("E")).containsExactly("E-1 open", "E-2 open");
    }

    @Test
    void aSignedBodyThatCannotBeUnderstoodIsKeptAndShown() {
        assertThat(github("published", "'name': 'no tag here'").status()).isEqualTo(202);
        hub.settle();

        assertThat(hub.problems()).contains("webhook from github cannot be understood: release.tag_name is required");
        assertThat(hub.get("messages").toString()).contains("no tag here");
    }

    @Test
    void theCurlLineInTheManualWorks() throws IOException, InterruptedException {
        complain("ENG-12");
        Matcher line =
                Pattern.compile("(?s)\n    (curl .*?)\n\n").matcher(Files.readString(Path.of("docs/releases.md")));
        assertThat(line.find()).isTrue();
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", line.group(1)).redirectErrorStream(true);
        shell.environment().putAll(Map.of("PRECEDENT_URL", hub.url(), "PRECEDENT_API_TOKEN", TestHub.TOKEN));

        assertThat(shell.start().waitFor()).isZero();
        assertThat(states("ENG")).containsExactly("ENG-12 open");
    }

    @Test
    @Tag("outside-data")
    void everyRealPayloadIsUnderstood() throws IOException {
        hub.settle();
        int failed = hub.status().path("failed").asInt();
        for (String sender : List.of("github", "gitlab", "jenkins")) {
            try (Stream<Path> files = Files.list(Path.of("../shared/data/webhooks", sender))) {
                for (Path file : files.sorted().toList()) {
                    assertThat(send(sender, Files.readAllBytes(file)).status())
                            .as(file.toString())
                            .isEqualTo(202);
                }
            }
        }
        hub.settle();

        assertThat(hub.status().path("failed").asInt()).isEqualTo(failed);
        assertThat(texts(hub.get("releases").path("releases"), "version"))
                .contains("0.0.1", "build 174")
                .doesNotContain("build 234", "build 317");
    }

    private void complain(String... keys) {
        // Summaries that are nothing alike, so that no test's release guesses at another's tickets.
        Stream.of(keys)
                .forEach(key -> hub.put(
                        "tickets/" + key,
                        "{'summary': '%s', 'customer': '%s', 'created': '2025-01-01'}"
                                .formatted(Hashes.of(key).replaceAll("\\d", ""), key)));
    }

    private List<String> states(String project) {
        hub.settle();
        return hub.get("callbacks")
                .path("callbacks")
                .valueStream()
                .map(callback -> callback.path("customer").asString() + " "
                        + callback.path("state").asString())
                .filter(state -> state.startsWith(project + "-") && !state.endsWith("proposed"))
                .sorted()
                .toList();
    }

    private TestHub.Reply github(String action, String release) {
        return send("github", "{'action': '%s', 'release': {%s}}".formatted(action, release));
    }

    private void gitlab(String event) {
        send("gitlab", event);
    }

    private void jira(String event) {
        send("jira", event);
    }

    private void jenkins(String job, String status, String parameters) {
        send(
                "jenkins",
                "{'name': '%s', 'build': {'number': 7, 'phase': 'COMPLETED', 'status': '%s', 'parameters': {%s}}}"
                        .formatted(job, status, parameters));
    }

    private TestHub.Reply send(String sender, String json) {
        TestHub.Reply reply = send(sender, json.replace('\'', '"').getBytes(UTF_8));
        assertThat(reply.status()).isEqualTo(202);
        hub.settle();
        return reply;
    }

    private TestHub.Reply send(String sender, byte[] body) {
        return hub.raw(
                "POST",
                "/webhooks/" + sender,
                body,
                switch (sender) {
                    case "github" ->
                        Map.of(
                                "X-Hub-Signature-256",
                                Signing.signature(SECRET, body),
                                "X-GitHub-Event",
                                "release",
                                "X-GitHub-Delivery",
                                "d" + ++deliveries);
                    case "gitlab" -> Map.of("X-Gitlab-Token", GITLAB_SECRET);
                    case "jenkins" -> Map.of("Authorization", Signing.basic("ci", SECRET));
                    default -> Map.of("X-Hub-Signature", Signing.signature(SECRET, body));
                });
    }
}
