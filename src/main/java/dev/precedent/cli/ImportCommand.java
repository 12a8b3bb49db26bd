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
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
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

    @Mixin
    private CsvOptions csv = new CsvOptions();

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Jira's CSV, XML or REST JSON, or a customer list as CSV; gzipped or not.")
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
            Map<Importer.Fate, Long> counts = new EnumMap<>(Importer.Fate.class);
            for (Path file : readable) {
                try (FileReport report = new FileReport(file)) {
                    hub.get(Importer.class)
                            .load(file, csv.toImportOptions(), report, fate -> counts.merge(fate, 1L, Long::sum));
                }
            }
            awaitSearchable(hub, folder);
            System.out.println(summary(counts) + " The ledger holds "
                    + Plural.of(hub.get(Tickets.class).count(), "ticket") + ".");
            return !counts.containsKey(Importer.Fate.REFUSED) && readable.size() == files.size() ? 0 : Precedent.FAILED;
        }
    }

    private static String summary(Map<Importer.Fate, Long> counts) {
        long customers = counts.getOrDefault(Importer.Fate.CUSTOMER, 0L);
        long leftOut = counts.getOrDefault(Importer.Fate.LEFT_OUT, 0L);
        return String.format(
                Locale.ROOT,
                "%s%s imported, %,d unchanged, %s%,d refused.",
                customers == 0 ? "" : Plural.of(customers, "customer") + " and ",
                Plural.of(counts.getOrDefault(Importer.Fate.IMPORTED, 0L), "ticket"),
                counts.getOrDefault(Importer.Fate.UNCHANGED, 0L),
                leftOut == 0
                        ? ""
                        : String.format(
                                Locale.ROOT, "%,d left out (excluded, deleted in Jira, or Precedent's own), ", leftOut),
                counts.getOrDefault(Importer.Fate.REFUSED, 0L));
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
}
