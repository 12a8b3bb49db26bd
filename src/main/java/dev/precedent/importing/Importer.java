package dev.precedent.importing;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.intake.Arrival;
import dev.precedent.intake.Intake;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.routing.Routes;
import dev.precedent.ticket.Ticket;
import dev.precedent.ticket.Tickets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Feeds exports through routes/import.yaml. Unchanged tickets are skipped, which is also how an import resumes. */
@Component
public final class Importer {
    private static final int BATCH_TICKETS = 200;
    private static final int BATCH_CHARACTERS = 4_000_000;

    /** Hears what becomes of a file's records. */
    public interface Listener {
        void read(long bytes);

        void refused(long line, String cause);
    }

    /** @param changed tickets that were new, or newer than the ledger's copy */
    public record Counts(long changed, long unchanged, long refused) {
        public static final Counts NONE = new Counts(0, 0, 0);

        public Counts plus(Counts other) {
            return new Counts(changed + other.changed, unchanged + other.unchanged, refused + other.refused);
        }
    }

    private final Routes routes;
    private final Intake intake;
    private final Tickets tickets;

    Importer(Routes routes, Intake intake, Tickets tickets) {
        this.routes = routes;
        this.intake = intake;
        this.tickets = tickets;
    }

    /** Returns when the file's tickets are in the inbox. */
    public Counts load(Path path, Listener listener) {
        try (ExportFile file = new ExportFile(path, listener::read)) {
            Batches batches = new Batches(file.entries(), listener);
            routes.call("import", batches, Object.class);
            return batches.counts;
        } catch (IOException | InvalidInput e) {
            listener.refused(0, Export.cause(e));
            return new Counts(0, 0, 1);
        }
    }

    public void store(Arrival.OfHistory batch) {
        intake.acceptHistory(batch.tickets());
    }

    private final class Batches implements Iterator<Arrival.OfHistory> {
        private final IssueParser parser = new IssueParser(Ticket.Origin.EXPORT, null);
        private final Export export;
        private final Listener listener;
        private Counts counts = Counts.NONE;

        Batches(Export export, Listener listener) {
            this.export = export;
            this.listener = listener;
        }

        @Override
        public boolean hasNext() {
            return export.hasNext();
        }

        @Override
        public Arrival.OfHistory next() {
            List<Ticket> batch = new ArrayList<>();
            long characters = 0;
            while (batch.size() < BATCH_TICKETS && characters < BATCH_CHARACTERS && export.hasNext()) {
                Ticket ticket = news(export.next());
                if (ticket != null) {
                    batch.add(ticket);
                    characters += ticket.description().length()
                            + ticket.comments().stream()
                                    .mapToLong(comment -> comment.body().length())
                                    .sum();
                }
            }
            return new Arrival.OfHistory(batch);
        }

        private @Nullable Ticket news(Export.Entry entry) {
            try {
                JsonNode issue = entry.issue();
                Ticket ticket = IssueParser.isOwnTask(issue) ? null : parser.parse(issue);
                boolean isNews = ticket != null && tickets.isNews(ticket);
                counts = counts.plus(isNews ? new Counts(1, 0, 0) : new Counts(0, 1, 0));
                return isNews ? ticket : null;
            } catch (InvalidInput e) {
                listener.refused(entry.line(), Causes.describe(e));
                counts = counts.plus(new Counts(0, 0, 1));
                return null;
            }
        }
    }
}
