package dev.precedent.cli;

import dev.precedent.common.Plural;
import dev.precedent.common.Unavailable;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.importing.ExportFile;
import dev.precedent.importing.Importer;
import dev.precedent.intake.Intake;
import dev.precedent.ledger.DataFolder;
import dev.precedent.mailbox.Messages;
import dev.precedent.search.IndexBacklog;
import dev.precedent.terminal.Progress;
import dev.precedent.ticket.Tickets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Load Jira exports as history.",
            "Returns when they are searchable. Nothing is written to Jira. It is safe to repeat, to interrupt, and to run beside 'serve'."
        })
final class ImportCommand implements Callable<Integer> {
    /** How long the index may make no headway, with a problem showing, before the import gives up. */
    private static final Duration STUCK = Duration.ofSeconds(15);

    @Mixin
    private DataOption data = new DataOption();

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Jira REST JSON or JSON Lines, gzipped or not.")
    private List<Path> files = List.of();

    @Override
    public Integer call() throws IOException {
        List<Path> readable = new ArrayList<>();
        for (Path file : files) {
            ExportFile.whyUnreadable(file)
                    .ifPresentOrElse(why -> System.err.println(file + ": " + why), () -> readable.add(file));
        }
        if (readable.isEmpty()) {
            return Precedent.FAILED;
        }
        try (Lifetime lifetime = new Lifetime()) {
            DataFolder folder = data.open();
            if (!folder.owned()) {
                System.err.println("A running Precedent owns " + folder.path() + ", so the tickets go to its inbox.");
            }
            Hub hub = lifetime.keep(
                    Hub.start(folder, new Hub.Launch(folder.owned() ? Role.LOADER : Role.GUEST, Map.of())));
            Importer.Counts counts = Importer.Counts.NONE;
            for (Path file : readable) {
                counts = counts.plus(load(hub.get(Importer.class), file));
            }
            awaitSearchable(hub, folder);
            System.out.printf(
                    Locale.ROOT,
                    "%s imported, %,d unchanged, %,d refused. The ledger holds %s.%n",
                    Plural.of(counts.changed(), "ticket"),
                    counts.unchanged(),
                    counts.refused(),
                    Plural.of(hub.get(Tickets.class).count(), "ticket"));
            return counts.refused() == 0 && readable.size() == files.size() ? 0 : Precedent.FAILED;
        }
    }

    private static Importer.Counts load(Importer importer, Path file) throws IOException {
        try (ProgressBar bar = Progress.ofBytes("Reading " + file.getFileName(), Files.size(file))) {
            return importer.load(file, new Importer.Listener() {
                @Override
                public void read(long bytes) {
                    bar.stepBy(bytes);
                }

                @Override
                public void refused(long line, String cause) {
                    Progress.interrupt(refusal(file, line, cause));
                }
            });
        }
    }

    private static void awaitSearchable(Hub hub, DataFolder folder) {
        Intake intake = hub.get(Intake.class);
        IndexBacklog backlog = hub.get(IndexBacklog.class);
        long failedBefore = intake.historyFailed();
        while (intake.historyWaiting() > 0) {
            pause(folder);
        }
        if (intake.historyFailed() > failedBefore) {
            throw new Unavailable("some tickets could not be stored: "
                    + String.join("; ", hub.get(Messages.class).troubles()));
        }
        long total = backlog.size();
        if (total == 0) {
            return;
        }
        try (ProgressBar bar = Progress.ofTickets("Indexing", total)) {
            Instant moved = Instant.now();
            for (long left = total; left > 0; left = backlog.size()) {
                if (total - left > bar.getCurrent() || backlog.trouble().isEmpty()) {
                    moved = Instant.now();
                } else if (Instant.now().isAfter(moved.plus(STUCK))) {
                    throw new Unavailable("the tickets are stored, but not yet searchable. "
                            + backlog.trouble().orElse("") + " Run the import again, or 'serve', to finish.");
                }
                bar.stepTo(Math.max(0, total - left));
                pause(folder);
            }
            bar.stepTo(total);
        }
    }

    private static void pause(DataFolder folder) {
        if (folder.abandoned()) {
            throw new Unavailable(
                    "the running Precedent stopped. Nothing is lost: run the import again, or 'serve', to finish.");
        }
        Progress.pause();
    }

    /** Line 0 stands for the file as a whole. */
    static String refusal(Path file, long line, String cause) {
        return file + (line > 0 ? ": line " + line : "") + ": " + cause;
    }
}
