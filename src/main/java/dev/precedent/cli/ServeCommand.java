package dev.precedent.cli;

import dev.precedent.access.Sessions;
import dev.precedent.cluster.Nodes;
import dev.precedent.common.Plural;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.jira.JiraSettings;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.Ledger;
import dev.precedent.mode.Mode;
import dev.precedent.security.ApiSettings;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run the hub.")
final class ServeCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Option(names = "--port", paramLabel = "N", converter = Port.class, description = "The port (default: 8080).")
    private int port = 8080;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on (default: 127.0.0.1).")
    private String host = "127.0.0.1";

    @Override
    public Integer call() throws InterruptedException {
        try (Lifetime lifetime = new Lifetime()) {
            Map<String, String> where = Map.of("server.port", Integer.toString(port), "server.address", host);
            Hub hub = Hub.start(data.open(), new Hub.Launch(Role.SERVER, where));
            lifetime.atEnd(() -> System.out.println("Precedent has stopped."));
            lifetime.keep(hub);
            JiraSettings jira = hub.get(JiraSettings.class);
            DataFolder folder = hub.get(DataFolder.class);
            System.out.println("Precedent is serving at " + hub.url());
            System.out.println(
                    "  Mode:  " + (hub.get(Mode.class) == Mode.LIVE ? "live" : "shadow (nothing is written to Jira)"));
            System.out.println("  Jira:  " + (jira.isSet() ? jira.url() : "none (set PRECEDENT_JIRA_URL)"));
            System.out.println("  Data:  " + folder.path());
            if (hub.get(Ledger.class).isShared()) {
                System.out.println("  Ledger: " + hub.get(Ledger.class).place() + ", with "
                        + Plural.of(hub.get(Nodes.class).running().size(), "node") + " running");
            }
            System.out.println("  Token: "
                    + (hub.get(ApiSettings.class).token().isSet()
                            ? "PRECEDENT_API_TOKEN"
                            : "in " + folder.tokenFile()));
            System.out.println(
                    hub.get(Sessions.class).hasAnyoneSignedIn()
                            ? "The console is at " + hub.consoleUrl()
                                    + "; 'precedent sign-in' prints a new sign-in link."
                            : "Sign in to the console with this link, which works once:\n  " + hub.signInLink());
            lifetime.awaitSignal();
        }
        return 0;
    }
}
