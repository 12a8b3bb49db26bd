package dev.precedent.cli;

import dev.precedent.common.InvalidInput;
import dev.precedent.demo.ExportDesk;
import dev.precedent.demo.SampleDesk;
import dev.precedent.demo.Script;
import dev.precedent.demo.Story;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.importing.ExportFile;
import dev.precedent.ledger.DataFolder;
import dev.precedent.search.Indexer;
import dev.precedent.security.ApiSettings;
import dev.precedent.simulator.Flavour;
import dev.precedent.simulator.SimulatedJira;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "demo",
        description = {
            "Play both loops against a simulated Jira.",
            "It uses a temporary data folder, and ignores your Jira and Kafka settings."
        })
final class DemoCommand implements Callable<Integer> {
    private static final int USUAL_PORT = 8080;

    @Option(names = "--once", description = "Exit after the story instead of serving.")
    private boolean once;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Port.class,
            description = "The hub's port (default: 8080 if free).")
    private @Nullable Integer port;

    @Option(
            names = "--support",
            paramLabel = "KEY",
            split = ",",
            description = "The export's support projects (default: a guess).")
    private List<String> support = new ArrayList<>();

    @Mixin
    private CsvOptions csv = new CsvOptions();

    @Parameters(paramLabel = "FILE", description = "Exports to play instead of the synthetic sample desk.")
    private List<Path> files = new ArrayList<>();

    private boolean refused;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Lifetime lifetime = new Lifetime()) {
            SimulatedJira jira = new SimulatedJira(Flavour.CLOUD);
            lifetime.atEnd(jira::close);
            Script script =
                    files.isEmpty() ? SampleDesk.load(jira.site()) : exports().load(jira.site(), support);
            Path data = Files.createTempDirectory("precedent-demo");
            lifetime.atEnd(() -> FileSystemUtils.deleteRecursively(data.toFile()));
            Hub hub = lifetime.keep(Hub.start(DataFolder.open(data), launch(jira, script)));
            lifetime.atEnd(hub.get(Indexer.class)::retire);
            new Story(script, jira.site(), hub).play();
            if (!once) {
                invite(hub, jira);
                lifetime.awaitSignal();
            }
        }
        return refused ? Precedent.FAILED : 0;
    }

    private ExportDesk exports() throws IOException {
        ExportDesk desk = new ExportDesk();
        for (Path file : files) {
            Optional<String> why = ExportFile.whyUnreadable(file);
            if (why.isPresent()) {
                throw new InvalidInput(file + ": " + why.get());
            }
            try (FileReport report = new FileReport(file)) {
                desk.read(file, csv.toImportOptions(), report);
                refused |= report.refusedAny();
            }
        }
        return desk;
    }

    private Hub.Launch launch(SimulatedJira jira, Script script) {
        Map<String, String> settings = new HashMap<>(jira.settings());
        settings.put("precedent.mode", "live");
        settings.put("hub.demo", "true");
        settings.put("precedent.jira.projects", String.join(",", script.support()));
        settings.put("precedent.jira.engineering", String.join(",", script.engineering()));
        settings.put("precedent.jira.poll", "1s");
        settings.put("precedent.jira.reconcile-every", "600");
        settings.put("precedent.jira.live.writes-per-hour", "100000");
        settings.put("server.address", "127.0.0.1");
        settings.put(
                "server.port", Integer.toString(port != null ? port : !once && isFree(USUAL_PORT) ? USUAL_PORT : 0));
        settings.put("logging.level.dev.precedent.jira", "warn");
        settings.put("logging.level.dev.precedent.trail", "warn");
        return new Hub.Launch(
                Role.SERVER,
                settings,
                List.of(
                        "precedent.jira",
                        "precedent.kafka",
                        "precedent.database",
                        "precedent.dialler",
                        "precedent.events",
                        "precedent.access"));
    }

    private static void invite(Hub hub, SimulatedJira jira) {
        String token = hub.get(ApiSettings.class).token().isSet()
                ? "$PRECEDENT_API_TOKEN"
                : "$(cat " + hub.get(DataFolder.class).tokenFile() + ")";
        String link = hub.signInLink();
        System.out.printf("""

    Precedent is serving at %1$s. Ctrl-C stops it.

      Console, signed in (the link works once):  %4$s
      The simulated Jira's notes and tasks:      %3$s
      curl -H "Authorization: Bearer %2$s" %1$s/api/v1/callbacks
    """, hub.url(), token, jira.url(), link);
        Desktop.open(link);
    }

    private static boolean isFree(int port) {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }
}
