package dev.precedent.cli;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.hub.Hub;
import dev.precedent.search.Rebuild;
import dev.precedent.ticket.Tickets;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "reindex",
        description = {
            "Build the index again from the ledger.",
            "It can run beside 'serve': recall answers from the old index until the new one is whole. Nothing is embedded twice."
        })
final class ReindexCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Override
    public Integer call() {
        if (!Hub.hasLedger(data.path())) {
            throw new InvalidInput(data.path() + " holds no ledger; name the folder with --data");
        }
        try (Lifetime lifetime = new Lifetime()) {
            Load load = new Load(data.open(), lifetime);
            load.hub().get(Rebuild.class).ask();
            load.awaitSearchable();
            System.out.println("The index was built again from "
                    + Plural.of(load.hub().get(Tickets.class).count(), "ticket") + ".");
        }
        return 0;
    }
}
