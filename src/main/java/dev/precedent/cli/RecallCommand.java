package dev.precedent.cli;

import dev.precedent.advice.Notes;
import dev.precedent.advice.Recommendations;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.common.Plural;
import dev.precedent.common.Problems;
import dev.precedent.hub.Hub;
import dev.precedent.jira.JiraLookup;
import dev.precedent.jira.JiraSettings;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.SearchText;
import dev.precedent.terminal.Page;
import dev.precedent.ticket.StoredTicket;
import dev.precedent.ticket.Tickets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "recall",
        description = {"Print the note that a ticket would get.", "It writes nothing, and can run beside 'serve'."})
final class RecallCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Parameters(
            arity = "1..*",
            paramLabel = "KEY|TEXT",
            description = "A ticket's key, such as SUP-123, or a problem in words.")
    private List<String> words = List.of();

    @Override
    public Integer call() {
        if (!Hub.hasLedger(data.path())) {
            throw new InvalidInput(data.path()
                    + " holds no tickets yet; run 'import' or 'serve' first, or name the folder with --data");
        }
        try (Lifetime lifetime = new Lifetime()) {
            Hub hub = lifetime.keep(Hub.visit(data.path()));
            String asked = InvalidInput.requireText(String.join(" ", words), "a key or a problem");
            String text = ticket(hub, asked)
                    .map(stored -> note(hub, stored))
                    .orElseGet(() -> hub.get(Recommendations.class)
                            .from(new SearchText(asked, ""), null, null, null)
                            .text());
            new Page(System.out).unwrapped(text);
            hub.get(Problems.class).current().forEach(problem -> System.err.println("Warning: " + problem));
            long behind = hub.get(IndexBacklog.class).size();
            if (behind > 0) {
                System.err.println("Warning: " + Plural.of(behind, "ticket") + " not yet indexed.");
            }
        }
        return 0;
    }

    /** Empty if what was asked is no key. A ticket that is not in the ledger yet is read from Jira. */
    private static Optional<StoredTicket> ticket(Hub hub, String asked) {
        Tickets tickets = hub.get(Tickets.class);
        String key = asked.toUpperCase(Locale.ROOT);
        Optional<StoredTicket> held = tickets.find(asked).or(() -> tickets.find(key));
        if (held.isPresent() || !key.matches("[A-Z]\\w*-\\d+")) {
            return held;
        }
        return Optional.of(hub.get(JiraLookup.class)
                .find(key)
                .map(ticket -> tickets.find(ticket.key()).orElse(new StoredTicket(-1, ticket)))
                .orElseThrow(() -> new NotFound("there is no ticket " + key
                        + (hub.get(JiraSettings.class).isSet() ? " in the ledger or in Jira" : " in the ledger"))));
    }

    private static String note(Hub hub, StoredTicket stored) {
        if (!stored.ticket().isRecallable()) {
            return stored.key() + " would get no note: it "
                    + (stored.ticket().restricted() ? "has a security level." : "is automated mail.");
        }
        String note = hub.get(Notes.class).preview(stored).text();
        return note.isEmpty() ? stored.key() + " would get no note: no earlier ticket fits." : note;
    }
}
