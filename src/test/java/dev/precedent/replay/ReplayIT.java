package dev.precedent.replay;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.recall.Tuning;
import dev.precedent.recall.Weights;
import dev.precedent.support.Jar;
import dev.precedent.support.TestHub;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The replay command of the built jar. */
class ReplayIT {
    private static final String FIXED =
            "'comment': {'comments': [{'author': {'name': 'agent'}, 'body': 'Cleared the browser cache.', 'created': '2024-01-%1$02dT11:00:00.000+0000'},"
                    + " {'author': {'name': 'pat'}, 'body': 'That fixed it.', 'created': '2024-01-%2$02dT12:00:00.000+0000'}]}";

    @TempDir
    Path folder;

    @Test
    void anExportIsPlayedWithItsLinksAndOutcomesAsLabels() throws Exception {
        Files.write(
                folder.resolve("desk.jsonl"),
                List.of(
                        issue("A-1", 1, "Labels print upside down <script>alert(1)</script>", "'labels': []"),
                        issue("A-2", 2, "Dashboard stays blank after login", FIXED.formatted(2, 4)),
                        // Its fix was not yet known to have worked on A-2, so it has no label.
                        issue("A-3", 3, "Blank dashboard", FIXED.formatted(3, 20)),
                        issue("A-4", 5, "The dashboard is blank after I log in", FIXED.formatted(5, 6)),
                        issue("A-5", 6, "Our labels print upside down", duplicating("A-1")),
                        // Drawn from the older ticket to the newer one, and through one that the export lacks.
                        issue("A-6", 7, "Invoice has the wrong VAT", duplicating("GONE-1")),
                        issue("A-7", 8, "Something odd happens", duplicating("GONE-1"))));

        Jar.Result replay = Jar.unpacked(folder).run("replay", "desk.jsonl");

        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.out().replaceAll("\\s+", " "))
                .contains(
                        "Of 7 tickets, it played 3 with a label: 2 linked to an earlier duplicate, and 1 solved by a fix",
                        "Precedent Keywords Vectors Fused",
                        "Speaks on labelled tickets 3 0.67 (0.21-0.94)",
                        "Right (top 3) when it speaks 2 1.00 (0.34-1.00)",
                        "too few labels");
        assertThat(folder.resolve("replay.html"))
                .content()
                .contains("Hits: it spoke", "stayed silent", "Something odd happens", "&lt;script&gt;")
                .doesNotContain("<script", "src=", "href=");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void applyTeachesARunningHubToSpeakSoonerAndResetUndoesIt() throws Exception {
        Path data = folder.resolve("data");
        try (TestHub hub = new TestHub(data).start()) {
            // A desk that links every ticket, and on which a weak likeness is nearly always the same problem.
            Random random = new Random(1);
            Supplier<String> word =
                    () -> random.ints(7, 'a', 'z').mapToObj(Character::toString).collect(joining());
            for (int n = 0; n < 130; n++) {
                String shared = word.get() + " " + word.get();
                Instant created = Instant.parse("2024-01-01T00:00:00Z").plus(Duration.ofDays(n));
                hub.put(
                        "tickets/A-" + n,
                        "{'summary': '%s %s %s', 'created': '%s'}".formatted(shared, word.get(), word.get(), created));
                hub.put(
                        "tickets/B-" + n,
                        "{'summary': '%s %s %s', 'created': '%s', 'duplicateOf': 'A-%d'}"
                                .formatted(word.get(), shared, word.get(), created.plus(Duration.ofDays(400)), n));
            }
            hub.settle();
            Tuning tuning = hub.part(Tuning.class);

            Jar.Result applied = Jar.unpacked(folder).run("replay", "--apply");

            assertThat(applied.out().replaceAll("\\s+", " ")).as(applied.err()).contains("Fitted, later", "now in use");
            assertThat(tuning.weights()).isNotEqualTo(Weights.SHIPPED);
            assertThat(folder.resolve("replay.html")).content().contains("<polyline");

            assertThat(Jar.unpacked(folder).run("replay", "--reset").out()).contains("--apply");
            assertThat(tuning.weights()).isEqualTo(Weights.SHIPPED);
        }
    }

    private static String duplicating(String key) {
        return "'issuelinks': [{'type': {'name': 'Duplicate'}, 'outwardIssue': {'key': '" + key + "'}}]";
    }

    private static String issue(String key, int day, String summary, String more) {
        return "{'key': '%s', 'fields': {'created': '2024-01-%02dT10:00:00.000+0000', 'summary': '%s', 'reporter': {'name': 'pat'}, %s}}"
                .formatted(key, day, summary, more)
                .replace('\'', '"');
    }
}
