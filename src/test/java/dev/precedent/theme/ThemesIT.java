package dev.precedent.theme;

import static dev.precedent.support.TestHub.eventually;
import static dev.precedent.support.TestHub.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.precedent.support.TestHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ThemesIT {
    private TestHub hub;
    private int tickets;

    @Test
    void themesAreProposedApprovedTaggedMergedRenamedAndRolledUp(@TempDir Path data) throws IOException {
        try (TestHub started = new TestHub(data).start()) {
            hub = started;
            hub.put("customers/acme", "{'name': 'Acme', 'accountValue': 1000}");
            hub.put("customers/birch", "{'name': 'Birch', 'accountValue': 200}");
            report("acme", "CSV export is very slow");
            report("acme", "Slow export of the monthly report, this is unacceptable");
            report("birch", "Export is slow and takes an hour");
            report("birch", "Can we pay by bank transfer?");

            // With an empty list, history is clustered. A proposal tags nothing until a person approves it.
            eventually(() -> assertThat(labels("proposed")).containsExactly("export_slow"));
            assertThat(tags("T-1")).isEmpty();
            hub.post("themes/export_slow/rename", "{'label': 'Export slowness'}");
            hub.post("themes/export_slowness/approve", "{'by': 'Lead'}");
            String fitting = report("cedar", "Exporting our data takes forever");
            assertThat(tags(fitting)).containsExactly("export_slowness");
            assertThat(tags("T-4")).isEmpty();

            JsonNode theme = hub.get("themes/export_slow");
            assertThat(Stream.of("mentions", "open", "sentiment", "customers", "accountValue", "unvalued")
                            .map(field -> theme.path(field).asDouble()))
                    .containsExactly(4.0, 4.0, -0.25, 3.0, 1200.0, 1.0);

            // A helpdesk's own label is proposed only where no theme fits.
            hub.put("tickets/S-1", "{'summary': 'The export is slow', 'themes': ['sluggish']}");
            hub.put(
                    "tickets/S-2",
                    "{'summary': 'Spinner never ends', 'customer': 'birch', 'themes': ['Download hangs']}");
            hub.settle();
            assertThat(labels("proposed")).containsExactly("download_hangs");
            hub.post("themes/download_hangs/merge", "{'into': 'export_slowness'}");
            hub.settle();
            assertThat(tags("S-2")).containsExactly("export_slowness");
            assertThat(texts(hub.get("themes/export_slowness").path("aliases")))
                    .containsExactly("download_hangs", "export_slow");

            // A release may name any alias. A ticket that only reads like the theme is not certain to be fixed.
            assertThat(hub.post("releases/preview", "{'version': '2.3', 'fixedThemes': ['export_slow']}")
                            .path("matches")
                            .valueStream())
                    .extracting(
                            match -> match.path("ticket").asString(),
                            match -> match.path("certain").asBoolean())
                    .contains(tuple("S-2", true), tuple(fitting, false));

            // A person's choice outlasts a re-sync, and a rejected proposal does not come back.
            hub.post("themes", Files.readString(Path.of("config/starter-themes.json")));
            hub.put("tickets/" + fitting + "/themes", "{'themes': ['outage']}");
            hub.put("tickets/" + fitting, "{'summary': 'Exporting our data is slow'}");
            Stream.of(
                            "The dark mode colours are unreadable",
                            "Unreadable text in dark mode",
                            "Dark mode makes labels unreadable")
                    .forEach(summary -> report("acme", summary));
            assertThat(tags(fitting)).containsExactly("outage");
            assertThat(tags(report("acme", "I cannot log in, my password is rejected")))
                    .containsExactly("sign_in_failure");
            eventually(() -> assertThat(labels("proposed")).containsExactly("dark_mode"));
            hub.post("themes/dark_mode/reject", "{}");
            Stream.of("Dark mode is unreadable", "Dark mode text cannot be read", "Unreadable menus in dark mode")
                    .forEach(summary -> report("birch", summary));
            assertThat(hub.post("theme-proposals", "{}").path("themes")).isEmpty();
        }
    }

    private String report(String customer, String summary) {
        String key = "T-" + ++tickets;
        hub.put("tickets/" + key, "{'summary': '%s', 'customer': '%s'}".formatted(summary, customer));
        hub.settle();
        return key;
    }

    private List<String> tags(String key) {
        return texts(hub.get("tickets/" + key).path("tags"), "label");
    }

    private List<String> labels(String state) {
        return hub.get("themes")
                .path("themes")
                .valueStream()
                .filter(theme -> theme.path("state").asString().equals(state))
                .map(theme -> theme.path("label").asString())
                .toList();
    }
}
