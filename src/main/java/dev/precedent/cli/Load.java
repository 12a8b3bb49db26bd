package dev.precedent.cli;

import dev.precedent.common.Plural;
import dev.precedent.common.Unavailable;
import dev.precedent.hub.Hub;
import dev.precedent.hub.Role;
import dev.precedent.importing.ExportFile;
import dev.precedent.importing.ImportOptions;
import dev.precedent.importing.Importer;
import dev.precedent.intake.Histories;
import dev.precedent.ledger.DataFolder;
import dev.precedent.mailbox.Messages;
import dev.precedent.search.IndexBacklog;
import dev.precedent.search.Rebuild;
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
import java.util.function.BooleanSupplier;
import me.tongfei.progressbar.ProgressBar;

/** Loads exports into a data folder, showing its progress, whether or not a hub is serving from it. */
final class Load {
    /** How long the index may make no headway, with a problem showing, before the load gives up. */
    private static final Duration STUCK = Duration.ofSeconds(15);

    private final DataFolder folder;
    private final Hub hub;
    private final Map<Importer.Fate, Long> counts = new EnumMap<>(Importer.Fate.class);

    /** @param ignored groups of settings to leave out */
    Load(DataFolder folder, Lifetime lifetime, String... ignored) {
        this.folder = folder;
        this.hub = lifetime.keep(Hub.start(
                folder, new Hub.Launch(folder.owned() ? Role.LOADER : Role.GUEST, Map.of(), List.of(ignored))));
    }

    /** Says what is wrong with the others. */
    static List<Path> readable(List<Path> files) {
        List<Path> readable = new ArrayList<>();
        for (Path file : files) {
            ExportFile.whyUnreadable(file)
                    .ifPresentOrElse(why -> System.err.println(file + ": " + why), () -> readable.add(file));
        }
        return readable;
    }

    Hub hub() {
        return hub;
    }

    /** Returns when the tickets are searchable, and says whether every record was taken. */
    boolean of(List<Path> files, ImportOptions options) throws IOException {
        Histories histories = hub.get(Histories.class);
        if (!folder.owned() && !files.isEmpty()) {
            System.err.println("A running Precedent owns " + folder.path() + ", and will read and index the tickets.");
        }
        long failedBefore = histories.failed();
        for (Path file : files) {
            try (FileReport report = new FileReport(file)) {
                hub.get(Importer.class).load(file, options, report, fate -> counts.merge(fate, 1L, Long::sum));
            }
        }
        awaitSearchable();
        if (histories.failed() > failedBefore) {
            throw new Unavailable("some tickets could not be read: "
                    + String.join("; ", hub.get(Messages.class).troubles()));
        }
        return !counts.containsKey(Importer.Fate.REFUSED);
    }

    String summary() {
        long customers = counts.getOrDefault(Importer.Fate.CUSTOMER, 0L);
        long leftOut = counts.getOrDefault(Importer.Fate.LEFT_OUT, 0L);
        return String.format(
                Locale.ROOT,
                "%s%s imported, %,d unchanged, %s%,d refused. The ledger holds %s.",
                customers == 0 ? "" : Plural.of(customers, "customer") + " and ",
                Plural.of(counts.getOrDefault(Importer.Fate.IMPORTED, 0L), "ticket"),
                counts.getOrDefault(Importer.Fate.UNCHANGED, 0L),
                leftOut == 0
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                "%,d left out (excluded, deleted in Jira, erased, or Precedent's own), ",
                                leftOut),
                counts.getOrDefault(Importer.Fate.REFUSED, 0L),
                Plural.of(hub.get(Tickets.class).count(), "ticket"));
    }

    void awaitSearchable() {
        Histories histories = hub.get(Histories.class);
        IndexBacklog backlog = hub.get(IndexBacklog.class);
        Rebuild rebuild = hub.get(Rebuild.class);
        // In this order, since reading a thread can add to the backlog.
        BooleanSupplier busy = () -> histories.waiting() > 0
                || !backlog.isEmpty()
                || rebuild.remaining() > 0
                || backlog.trouble().isPresent();
        if (!busy.getAsBoolean()) {
            return;
        }
        long total = Math.max(1, backlog.size() + rebuild.remaining());
        try (ProgressBar bar = Progress.ofTickets("Indexing", total)) {
            Instant moved = Instant.now();
            long furthest = 0;
            while (busy.getAsBoolean()) {
                long done = Math.max(0, total - backlog.size() - rebuild.remaining());
                if (done > furthest || backlog.trouble().isEmpty()) {
                    furthest = done;
                    moved = Instant.now();
                } else if (Instant.now().isAfter(moved.plus(STUCK))) {
                    throw new Unavailable("the tickets are stored, but not yet searchable. "
                            + backlog.trouble().orElse("") + " Run 'serve' to finish.");
                }
                bar.stepTo(Math.min(done, total - 1));
                if (folder.abandoned()) {
                    throw new Unavailable(
                            "the running Precedent stopped. Nothing is lost: run the command again, or 'serve', to finish.");
                }
                Progress.pause();
            }
            bar.stepTo(total);
        }
    }
}
