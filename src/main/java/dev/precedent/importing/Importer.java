package dev.precedent.importing;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.customer.Accounts;
import dev.precedent.intake.Histories;
import dev.precedent.jira.JiraSettings;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ledger.Ledger;
import dev.precedent.routing.Routes;
import dev.precedent.ticket.Erased;
import dev.precedent.ticket.Removals;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Feeds exports through routes/import.yaml. Unchanged tickets are skipped, which is also how an import resumes. */
@Component
public final class Importer {
    private static final int BATCH_RECORDS = 200;
    private static final int BATCH_CHARACTERS = 4_000_000;

    /** What became of a record. */
    public enum Fate {
        /** A ticket that was new, or newer than the ledger's copy. */
        IMPORTED,
        UNCHANGED,
        /** Excluded by the settings, known to be deleted or erased, or one of the hub's own tasks. */
        LEFT_OUT,
        CUSTOMER,
        REFUSED
    }

    public record Batch(List<Ticket> tickets, List<Export.Customer> customers) {}

    private final Routes routes;
    private final Tickets tickets;
    private final Removals removals;
    private final Accounts accounts;
    private final Ledger ledger;
    private final List<String> excludedProjects;
    private final Histories histories;
    private final Erased erased;

    Importer(
            Routes routes,
            Tickets tickets,
            Removals removals,
            Accounts accounts,
            Ledger ledger,
            JiraSettings jira,
            Histories histories,
            Erased erased) {
        this.routes = routes;
        this.tickets = tickets;
        this.removals = removals;
        this.accounts = accounts;
        this.ledger = ledger;
        this.excludedProjects = jira.excludeProjects();
        this.histories = histories;
        this.erased = erased;
    }

    /** Returns when the file's tickets are in the ledger. */
    public void load(Path path, ImportOptions options, ExportFile.Listener listener, Consumer<Fate> fates) {
        try (ExportFile file = new ExportFile(path, options, listener)) {
            if (!file.entries().hasNext()) {
                listener.notice("it holds no records");
            }
            Batches batches = new Batches(file.entries(), listener, fates);
            routes.call("import", batches, Object.class);
            batches.noteWhatIsMissing();
        } catch (IOException | InvalidInput e) {
            listener.refused(0, Export.cause(e));
            fates.accept(Fate.REFUSED);
        }
    }

    public void store(Batch batch) {
        ledger.run(() -> {
            histories.accept(batch.tickets());
            batch.customers().forEach(customer -> accounts.merge(customer.id(), customer.account()));
        });
    }

    private final class Batches implements Iterator<Batch> {
        private final IssueParser parser = new IssueParser(Ticket.Origin.EXPORT, null);
        private final Export export;
        private final ExportFile.Listener listener;
        private final Consumer<Fate> fates;
        private long characters;
        private long records;
        private long cutThreads;

        Batches(Export export, ExportFile.Listener listener, Consumer<Fate> fates) {
            this.export = export;
            this.listener = listener;
            this.fates = fates;
        }

        @Override
        public boolean hasNext() {
            return export.hasNext();
        }

        @Override
        public Batch next() {
            Batch batch = new Batch(new ArrayList<>(), new ArrayList<>());
            characters = 0;
            for (int taken = 0; taken < BATCH_RECORDS && characters < BATCH_CHARACTERS && export.hasNext(); taken++) {
                records++;
                fates.accept(add(export.next(), batch));
            }
            return batch;
        }

        void noteWhatIsMissing() {
            if (export.declaredTotal() > records) {
                listener.notice("it holds " + records + " of its search's " + Plural.of(export.declaredTotal(), "issue")
                        + "; import the other pages too");
            }
            if (cutThreads > 0) {
                listener.notice("some comments are missing from " + Plural.of(cutThreads, "issue")
                        + ", as in any search result; the sync fetches them all");
            }
        }

        private Fate add(Export.Entry entry, Batch batch) {
            if (entry instanceof Export.Customer customer) {
                if (erased.hasCustomer(customer.id())
                        || erased.hasCustomer(customer.account().name())) {
                    return Fate.LEFT_OUT;
                }
                batch.customers().add(customer);
                return Fate.CUSTOMER;
            }
            try {
                Ticket ticket = parser.parse(entry.issue());
                if (IssueParser.isOwnTask(entry.issue())
                        || excludedProjects.contains(ticket.project())
                        || removals.wasRemoved(ticket)
                        || erased.covers(ticket)) {
                    return Fate.LEFT_OUT;
                }
                JsonNode thread = entry.issue().at("/fields/comment");
                cutThreads +=
                        thread.path("total").asInt(0) > thread.path("comments").size() ? 1 : 0;
                if (erased.without(ticket).filter(tickets::isNews).isEmpty()) {
                    return Fate.UNCHANGED;
                }
                batch.tickets().add(ticket);
                characters += ticket.description().length()
                        + ticket.comments().stream()
                                .mapToLong(comment -> comment.body().length())
                                .sum();
                return Fate.IMPORTED;
            } catch (InvalidInput e) {
                listener.refused(entry.line(), Causes.describe(e));
                return Fate.REFUSED;
            }
        }
    }
}
