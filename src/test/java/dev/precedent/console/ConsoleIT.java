package dev.precedent.console;

import static dev.precedent.support.TestHub.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.access.Sessions;
import dev.precedent.simulator.Flavour;
import dev.precedent.support.Chromium;
import dev.precedent.support.ScriptedModel;
import dev.precedent.support.TestDesk;
import dev.precedent.support.TestHub;
import dev.precedent.support.Visitor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The console in real Chromium, beside the simulated Jira and with no language model. */
@Tag("system-packages")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConsoleIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private TestDesk desk;
    private TestHub hub;
    private Chromium browser;
    private Path microphone;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        microphone = record(folder.resolve("microphone.wav"));
        desk = new TestDesk(Flavour.CLOUD);
        desk.solvedExport("SUP-1", "Acme");
        desk.old("ENG-1", "Staff", "Labels are printed upside down");
        desk.duplicate(desk.old("SUP-2", "Birch", "Parcel stickers come out rotated"), "ENG-1");
        desk.old("SUP-3", "Cedar", "Our labels are printed upside down");
        desk.old("SUP-4", "=Dune", "Labels printed upside down " + MARKUP);
        hub = new TestHub(folder.resolve("data")).beside(desk.jira).start();
        hub.awaitSynced(desk.jira, "SUP-1", "SUP-2", "SUP-3", "SUP-4");
        browser = new Chromium(microphone);
        signIn(hub);
    }

    @AfterEach
    void nothingBrokeInThePage() {
        assertThat(browser.errors()).isEmpty();
    }

    @AfterAll
    void stop() {
        browser.close();
        hub.close();
        desk.close();
    }

    @Test
    void fromANewIssueToAnOutcome() {
        String key = desk.report("Elm", "Large report export ends in 504 Gateway Timeout");
        hub.awaitSynced(desk.jira, key);
        open("/");
        browser.see("main", "got a note");

        browser.press("Resolve");
        browser.press("Compare with memory off");
        browser.type("issue", key + Keys.chord(Keys.CONTROL, Keys.ENTER));
        browser.see(".advice .action", "Switched the export to streaming", "SUP-1");
        browser.see("#memories", "Worked 1 of 1", "Failed 1 of 1");
        browser.see("main", "With memory off", "Treat it as a new problem");
        browser.press("Worked");
        browser.type("verification", "Done in 20 s" + Keys.ENTER);
        browser.see(".message", "Recorded on " + key);
        hub.settle();

        browser.press("Overview");
        browser.see("main", "1 of 1 action after a note worked");
        browser.press("Resolve");
        browser.type("issue", "Big report export fails with a 504 Gateway Timeout");
        browser.press("Recommend");
        browser.see("#memories", "Worked 2 of 2");
        browser.press("Failed");
        browser.press("Record the outcome");
        browser.see(".message", "Recorded on PASTED-");
        browser.press("SUP-1");
        browser.see("main", "That fixed it: 100,000 rows");
    }

    @Test
    void fromAReleaseThroughCallNowToACompletedCallback() {
        open("/releases");
        browser.type("version", "2.3");
        browser.type("issues", "ENG-1" + Keys.ENTER);
        browser.see("#preview", "Birch", "Opened", "Cedar", "Proposed", MARKUP);
        assertThat(hub.get("releases").path("releases")).isEmpty();
        browser.press("Publish");
        browser.driver.switchTo().alert().accept();
        browser.see("table", "Birch", "Linked to ENG-1", "account value");

        browser.press("Call now");
        browser.see("#points", "you told us about \"Parcel stickers come out rotated\"", "a fix in 2.3");
        browser.press("The customer says");
        browser.type("text", "We use Firefox. It works now." + Keys.chord(Keys.CONTROL, Keys.ENTER));
        browser.see("#turns", "It works now.");
        browser.press("End the conversation");
        browser.see("#learned", "uses Firefox");
        browser.press("Callback for 2.3");
        browser.see(".title", "Done", "Fixed");
        eventually(
                () -> assertThat(desk.tasks().get(0).at("/fields/description").asString())
                        .contains("Result:", "fixed"));

        open("/callbacks?state=proposed");
        browser.press("All on this page");
        browser.press("Approve ticked");
        browser.see(".message", "2 callbacks approved");
        assertThat(new Visitor(hub)
                        .signIn(TestHub.TOKEN)
                        .get("/callbacks.csv?state=open")
                        .body())
                .contains("\r\n'=Dune,", "Cedar")
                .doesNotContain("Birch");
    }

    @Test
    void aMemoryIsCorrectedRetiredAndRestored() {
        hub.post("memories", "{'customer': 'Acme', 'type': 'fact', 'text': 'Prefers phone calls.'}");
        open("/customers");
        browser.type("words", "acm" + Keys.ENTER);
        browser.press("Acme");
        browser.press("Fact");
        browser.see("#timeline [aria-current=page]", "Fact");

        browser.press("Correct or retire");
        browser.find("textarea").clear();
        browser.type("text", "Prefers e-mail.");
        browser.press("Correct");
        browser.see("#brief", "Prefers e-mail");
        browser.press("Correct or retire");
        browser.press("Retire");
        browser.see("#timeline", "Retired");
        assertThat(browser.find("#brief").getText()).doesNotContain("Prefers");
        browser.press("Restore");
        browser.see("#brief", "Prefers e-mail");
    }

    @Test
    void aMistypedCustomerGetsNoAdviceAndKeepsWhatWasTyped() {
        open("/resolve");
        browser.type("issue", "Report export ends in 504");
        browser.type("customer", "Acmee" + Keys.ENTER);

        browser.see("main", "Acmee");
        assertThat(browser.find("main").getText()).doesNotContain("streaming");
        assertThat(browser.find("textarea").getDomProperty("value")).isEqualTo("Report export ends in 504");
    }

    @Test
    void aCustomerIsErasedOnlyByTheirName() {
        hub.put("tickets/GONE-1", "{'summary': 'Close our account', 'customer': 'Fir'}");
        hub.settle();
        open(Show.customer("Fir"));
        browser.press("Erase this customer");
        browser.type("name", "Fur" + Keys.ENTER);
        browser.see("main", "nothing was erased", "Close our account");

        browser.press("Erase this customer");
        browser.type("name", "fir" + Keys.ENTER);
        browser.see("main", "Receipt", "Tickets 1");
        open("/customers");
        assertThat(browser.find("main").getText()).contains("Acme").doesNotContain("Fir");
    }

    @Test
    void everyPageShowsMarkupAsTextAndFitsANarrowScreen() {
        hub.put(
                "tickets/X-1",
                "{'summary': '%s', 'description': '%1$s', 'customer': '%1$s', 'comments': [{'fromCustomer': true, 'body': '%1$s%s'}]}"
                        .formatted(MARKUP, "w".repeat(200)));
        hub.post("themes", "{'themes': [{'label': 'printing', 'description': '%s'}]}".formatted(MARKUP));
        long talk = hub.post(
                        "transcripts",
                        "{'mode': 'sales', 'customer': '%s', 'turns': [{'speaker': 'customer', 'text': 'Too expensive. %1$s'}, {'speaker': 'agent', 'text': '%1$s'}]}"
                                .formatted(MARKUP))
                .path("id")
                .asLong();
        hub.post("tokens", "{'name': '%s', 'role': 'viewer'}".formatted(MARKUP));
        hub.settle();
        List<String> quoting = List.of(
                "/ticket?key=X-1",
                "/resolve?issue=X-1",
                "/customers",
                Show.customer(MARKUP),
                "/conversations",
                "/conversations/" + talk,
                "/access",
                "/activity/audit");
        browser.width(360);

        for (String page : Stream.concat(
                        quoting.stream(),
                        Stream.of("/", "/callbacks", "/releases", "/playbook", "/themes", "/activity"))
                .toList()) {
            open(page);
            browser.see("main", quoting.contains(page) ? MARKUP : "");
            assertThat(
                            browser.driver.executeScript(
                                    "return [document.querySelectorAll('main img').length, document.documentElement.scrollWidth <= innerWidth]"))
                    .as(page)
                    .isEqualTo(List.of(0L, true));
        }
        browser.width(1280);
    }

    @Test
    void theNoticeComesFirstAndThenTheAssistantHearsTheMicrophoneAndSpeaks(@TempDir Path data) throws IOException {
        List<String> calls = new CopyOnWriteArrayList<>();
        try (ScriptedModel model = new ScriptedModel();
                TestHub talking = new TestHub(data)) {
            byte[] speech = Files.readAllBytes(microphone);
            model.script(ScriptedModel.says("{'reply': 'Which printer do you use?'}"));
            model.serve("/v1/audio/", (path, body) -> {
                calls.add(new String(body, StandardCharsets.ISO_8859_1));
                return path.endsWith("/speech") ? speech : "{\"text\": \"My labels are upside down.\"}".getBytes(UTF_8);
            });
            talking.set("llm.url", model.url())
                    .set("llm.model", "scripted")
                    .set("voice.url", model.url())
                    .start();
            long id = talking.post("conversations", "{'customer': 'acme'}")
                    .path("id")
                    .asLong();
            assertThat(talking.raw(
                                    "POST",
                                    "/api/v1/conversations/" + id + "/transcription",
                                    speech,
                                    Map.of("Authorization", "Bearer " + TestHub.TOKEN, "Content-Type", "audio/wav"))
                            .json()
                            .path("detail")
                            .asString())
                    .contains("notice first");
            signIn(talking);
            browser.driver.get(talking.url() + "/conversations/" + id);

            browser.press("Talk");
            browser.see("dialog", "This conversation is recorded");
            assertThat(calls).isEmpty();
            browser.press("Play the notice and talk");
            browser.see("#progress", "Recording");
            // The recording has to last a while to hold anything.
            browser.driver.executeAsyncScript("setTimeout(arguments[0], 2000)");
            browser.press("Stop and send");

            browser.see(
                    "#turns",
                    "This conversation is recorded",
                    "My labels are upside down.",
                    "Which printer do you use?");
            eventually(() -> assertThat(calls).hasSize(4));
            assertThat(calls.get(0)).contains("This conversation is recorded", "\"voice\":\"alloy\"");
            assertThat(calls.get(2)).contains("filename=\"speech.webm\"", "whisper-1");
            assertThat(loudness(calls.get(2)
                            .replaceFirst("(?s)^.*?(?=\u001aE\u00df\u00a3)", "")
                            .replaceFirst("(?s)\r\n--[\\w-]{20,}.*", "")))
                    .isGreaterThan(0.01);
            assertThat(calls.get(3)).contains("Which printer do you use?");
            eventually(() -> assertThat(browser.find("#progress").getText()).isEmpty());
        }
    }

    /** The peak of a recording, as the browser decodes it. */
    private double loudness(String webm) {
        return ((Number) browser.driver.executeAsyncScript(
                        """
                new AudioContext().decodeAudioData(Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0)).buffer)
                  .then(sound => sound.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample), 0), () => -1).then(arguments[1])""", Base64.getEncoder().encodeToString(webm.getBytes(StandardCharsets.ISO_8859_1))))
                .doubleValue();
    }

    /** Half a second of a gliding tone, which noise suppression lets through as it would a voice. */
    private static Path record(Path file) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(16_000).order(ByteOrder.LITTLE_ENDIAN);
        for (double time = 0; samples.hasRemaining(); time += 1 / 16_000.0) {
            samples.putShort((short)
                    (20_000 * Math.sin(2 * Math.PI * time) * Math.sin(2 * Math.PI * (200 + 600 * time) * time)));
        }
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()), new AudioFormat(16_000, 16, 1, true, false), 8000),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }

    private void signIn(TestHub at) {
        browser.driver.get(at.url() + "/sign-in?code=" + at.part(Sessions.class).invite());
        browser.see("h1", "Overview");
    }

    private void open(String path) {
        browser.driver.get(hub.url() + path);
    }
}
