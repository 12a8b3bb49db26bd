package dev.precedent.cli;

import static dev.precedent.support.TestHub.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.support.Jar;
import dev.precedent.support.Ports;
import dev.precedent.support.TestHub;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The built jar, as a newcomer meets it. */
class JarIT {
    @TempDir
    Path folder;

    @Test
    void copiedAloneToAnEmptyFolderItPlaysTheDemo() throws Exception {
        Jar.Result demo = new Jar(Files.copy(Jar.BUILT, folder.resolve("precedent.jar")), folder)
                .set("precedent.jira.url", "not even an address")
                .run("demo", "--once");

        assertThat(demo.exit()).as(demo.err()).isZero();
        assertThat(demo.out().replaceAll("\\s*\\n *\\|? *", " "))
                .containsSubsequence(
                        "synthetic",
                        "504",
                        "Internal comment in Jira",
                        "Worked (3 of 3): Switched the export to streaming",
                        "Did not work (failed 3 of 3): Restarted the export worker",
                        "Worked (4 of 4)",
                        "Release 2.3 ships",
                        "Call back Ember Energy",
                        "Call back Dune Studio")
                .doesNotContain("WARN", "Spring", "PUBLIC");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void theDemoPlaysAnExportsNewestTicketAndLatestRelease() throws Exception {
        String fixed =
                "'status': {'name': 'Closed'}, 'resolution': {'name': 'Fixed'}, 'fixVersions': [{'name': '%s', 'released': true, 'releaseDate': '%s'}]";
        Files.write(
                folder.resolve("desk.jsonl"),
                List.of(
                        issue("DEV-1", 1, "Old crash", fixed.formatted("1.0", "2024-01-05")),
                        issue("DEV-2", 2, "Labels print upside down", fixed.formatted("1.1", "2024-01-20")),
                        issue(
                                "ASK-1",
                                3,
                                "Parcel stickers are rotated",
                                "'issuelinks': [{'type': {'name': 'Duplicate'}, 'outwardIssue': {'key': 'DEV-2'}}]"),
                        issue("ASK-2", 25, "Our labels are printed upside down", "'labels': []")));

        Jar.Result demo = jar().run("demo", "--once", "desk.jsonl");

        assertThat(demo.exit()).as(demo.err()).isZero();
        assertThat(demo.out())
                .containsSubsequence(
                        "ASK-2",
                        "DEV-2 Labels print upside down",
                        "Release 1.1 ships",
                        "Call back pat: fixed in 1.1",
                        "linked to ASK-1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --help               | 0 | Usage: precedent
            import --help        | 0 | Usage: precedent import
            serv                 | 2 | Did you mean: precedent serve?
            serve --port 99999   | 2 | a port is a number
            import               | 2 | Missing required parameter: 'FILE'
            replay               | 1 | holds no tickets yet
            replay --apply a.csv | 2 | played in a temporary folder
            import nothing.json  | 1 | nothing.json: no such file
            demo --once none.gz  | 1 | none.gz: no such file
            """)
    void helpAndOrdinaryMistakesStartNothing(String arguments, int exit, String words) throws Exception {
        Jar.Result result = jar().run(arguments.split(" ", -1));
        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.out() + result.err()).contains(words).doesNotContain("Exception", "\tat ");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aWrongSettingIsOneLine() throws Exception {
        assertThat(jar().set("precedent.mode", "loud").run("serve"))
                .isEqualTo(new Jar.Result(1, "", "precedent: PRECEDENT_MODE must be shadow or live\n"));
    }

    @Test
    void aMalformedRecordIsReportedWhileTheRestLoadAndASecondImportChangesNothing() throws Exception {
        Files.write(
                folder.resolve("desk.jsonl"),
                List.of(
                        issue("A-1", 1, "First", "'labels': []"),
                        "{\"key\": \"A-2\", \"fields\": {",
                        "",
                        "{\"fields\": {}}",
                        "{\"key\": \"A-3\", \"fields\": {\"created\": \"2024-01-01T10:00:00.000+0100\", \"comment\": {\"comments\": [{}]}}}"));

        Jar.Result first = jar().run("import", "desk.jsonl");
        assertThat(first.exit()).isEqualTo(1);
        assertThat(first.err())
                .contains(
                        "desk.jsonl: line 2: not valid JSON",
                        "desk.jsonl: line 4: the issue's key is required",
                        "100%");
        assertThat(first.out()).contains("2 tickets imported, 0 unchanged, 2 refused");
        assertThat(jar().run("import", "desk.jsonl").out())
                .contains("0 tickets imported, 2 unchanged, 2 refused. The ledger holds 2 tickets.");
    }

    @Test
    void aRestoreThatCannotIndexSaysSo() throws Exception {
        Jar.Result result = Jar.unpacked(folder)
                .set("precedent.elasticsearch.url", "http://127.0.0.1:" + Ports.free())
                .run(
                        "restore",
                        Path.of("src/test/resources/backups/format-1.zip")
                                .toAbsolutePath()
                                .toString());

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("Restored").doesNotContain("searchable");
        assertThat(result.err()).contains("not yet searchable", "Elasticsearch cannot be reached");
    }

    @Test
    void aKilledImportResumesAndTheHubThenServesItWithItsOwnToken() throws Exception {
        int total = 1500;
        try (var out =
                new PrintWriter(new GZIPOutputStream(Files.newOutputStream(folder.resolve("desk"))), false, UTF_8)) {
            IntStream.rangeClosed(1, total)
                    .forEach(n -> out.println(issue("A-" + n, 1, "Pump number " + n + " is leaking", "'labels': []")));
        }
        try (Jar.Running killed = jar().start("import", "desk")) {
            eventually(() -> assertThat(killed.err()).content().contains("Reading"));
            eventually(() -> assertThat(count("vector")).isPositive());
        }
        assertThat(count("vector")).isLessThan(total);

        Jar.Result resumed = jar().run("import", "desk");
        assertThat(resumed.exit()).as(resumed.err()).isZero();
        assertThat(resumed.out()).contains("The ledger holds 1,500 tickets").doesNotContain("1,500 tickets imported");
        assertThat(count("vector")).isEqualTo(total);

        int port = Ports.free();
        try (Jar.Running server = jar().start("serve", "--port", Integer.toString(port))) {
            eventually(() ->
                    assertThat(server.out()).content().contains("serving at http://127.0.0.1:" + port, "api-token"));
            String token = Files.readString(folder.resolve("data/api-token")).strip();
            assertThat(server.out()).content().doesNotContain(token);
            String link = "http://127.0.0.1:" + port + "/sign-in?code=";
            eventually(() -> assertThat(server.out()).content().contains(link));
            assertThat(TestHub.request(jar().run("sign-in").out().strip(), "GET", new byte[0], Map.of())
                            .status())
                    .isEqualTo(303);
            assertThat(jar().run("serve", "--port", "0").err()).startsWith("precedent: another Precedent is using");

            String cutThread =
                    issue("B-1", 2, "The canteen freezer is warm", "'comment': {'total': 45, 'comments': []}");
            Files.writeString(folder.resolve("more"), "{\"total\": 900, \"issues\": [" + cutThread + "]}");
            Files.writeString(folder.resolve("customers"), "Name;Account value\npat;1.200,50\n");
            Jar.Result beside = jar().run("import", "more", "customers");
            assertThat(beside.exit()).as("an import beside the hub").isZero();
            assertThat(beside.err())
                    .contains("holds 1 of its search's 900 issues", "comments are missing from 1 issue");
            assertThat(count("customer where account_value = 1200.5")).isEqualTo(1);
            JsonNode reply = TestHub.request(
                            "http://127.0.0.1:" + port + "/api/v1/recall",
                            "POST",
                            "{\"summary\": \"freezer\"}".getBytes(UTF_8),
                            Map.of("Authorization", "Bearer " + token))
                    .json();
            assertThat(reply.at("/matches/0/key").asString()).isEqualTo("B-1");
        }
    }

    private Jar jar() {
        return Jar.unpacked(folder);
    }

    private long count(String table) throws SQLException {
        try (var ledger = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("data/ledger.db"));
                var query = ledger.createStatement()) {
            return query.executeQuery("select count(*) from " + table).getLong(1);
        }
    }

    private static String issue(String key, int day, String summary, String more) {
        return "{'key': '%s', 'fields': {'created': '2024-01-%02dT10:00:00.000+0000', 'summary': '%s', 'reporter': {'name': 'pat'}, %s}}"
                .formatted(key, day, summary, more)
                .replace('\'', '"');
    }
}
