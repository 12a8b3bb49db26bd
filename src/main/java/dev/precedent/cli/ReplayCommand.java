package dev.precedent.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Problems;
import dev.precedent.hub.Hub;
import dev.precedent.importing.ExportFile;
import dev.precedent.ledger.DataFolder;
import dev.precedent.recall.Tuning;
import dev.precedent.recall.Weights;
import dev.precedent.replay.Measure;
import dev.precedent.replay.Replay;
import dev.precedent.replay.Report;
import dev.precedent.replay.ReportPage;
import dev.precedent.replay.Scores;
import dev.precedent.search.Indexer;
import dev.precedent.terminal.Page;
import dev.precedent.terminal.Progress;
import dev.precedent.ticket.Tickets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = {
            "Show the answers that your own history would have got, and measure recall beside plain search.",
            "It plays the tickets in time order, and takes your duplicate links and outcomes as the answers. Nothing is written to Jira, and it can run beside 'serve'."
        })
final class ReplayCommand implements Callable<Integer> {
    private static final int ANSWERS_PRINTED = 3;
    private static final String ROW = "%-35s %6s";
    private static final String CELL = "  %-16s";

    @Mixin
    private DataOption data = new DataOption();

    @Option(names = "--report", paramLabel = "FILE", description = "Where the HTML report goes (default: replay.html).")
    private Path page = Path.of("replay.html");

    @Option(
            names = "--apply",
            description = "Fit the ranker and its threshold to this desk, if that wins on its later tickets.")
    private boolean apply;

    @Option(names = "--reset", description = "First go back to the shipped ranker.")
    private boolean reset;

    @Mixin
    private CsvOptions csv = new CsvOptions();

    @Parameters(
            paramLabel = "FILE",
            description = "Exports to play, in a temporary folder, instead of the data folder's tickets.")
    private List<Path> files = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        check();
        try (Lifetime lifetime = new Lifetime()) {
            Load load = files.isEmpty()
                    ? new Load(data.open(), lifetime)
                    : new Load(scratch(lifetime), lifetime, "precedent.database");
            if (!files.isEmpty()) {
                lifetime.atEnd(load.hub().get(Indexer.class)::retire);
            }
            boolean whole = load.of(files, csv.toImportOptions());
            if (load.hub().get(Tickets.class).count() == 0) {
                throw new InvalidInput("there are no tickets to play");
            }
            Tuning tuning = load.hub().get(Tuning.class);
            if (reset) {
                System.out.println(
                        tuning.reset()
                                ? "The fit was dropped; the shipped ranker is in use."
                                : "There was no fit to drop.");
            }
            Report report = play(load.hub().get(Replay.class));
            print(report);
            Weights winner = report.fit().winner();
            if (apply && winner != null) {
                tuning.adopt(winner);
            }
            Page out = new Page(System.out);
            out.paragraph(report.fit().verdict()
                    + (winner == null
                            ? apply ? " Nothing was changed." : ""
                            : apply
                                    ? " It is now in use; 'replay --reset' undoes that."
                                    : " 'replay --apply' puts it to use."));
            Files.writeString(page, ReportPage.of(report));
            out.paragraph("The full report, with examples, is in " + page + ". It quotes tickets.");
            load.hub().get(Problems.class).current().forEach(problem -> System.err.println("Warning: " + problem));
            return whole ? 0 : Precedent.FAILED;
        }
    }

    /** Before the work, which can take minutes. */
    private void check() {
        if (!files.isEmpty() && (apply || reset || data.isGiven())) {
            throw new ParameterException(
                    requireNonNull(spec).commandLine(),
                    "files are played in a temporary folder; to use --data, --apply or --reset, 'import' them first");
        }
        if (files.isEmpty() && !Hub.hasLedger(data.path())) {
            throw new InvalidInput(
                    data.path()
                            + " holds no tickets yet; name an export, run 'import' or 'serve' first, or name the folder with --data");
        }
        for (Path file : files) {
            ExportFile.whyUnreadable(file).ifPresent(why -> {
                throw new InvalidInput(file + ": " + why);
            });
        }
        Path folder = page.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(page) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new InvalidInput(
                    "cannot write the report to " + page + "; name a file in a folder that exists with --report");
        }
        if (files.stream()
                .anyMatch(file -> file.toAbsolutePath()
                        .normalize()
                        .equals(page.toAbsolutePath().normalize()))) {
            throw new InvalidInput("the report would overwrite " + page + "; name another file with --report");
        }
    }

    private static DataFolder scratch(Lifetime lifetime) throws IOException {
        Path folder = Files.createTempDirectory("precedent-replay");
        lifetime.atEnd(() -> FileSystemUtils.deleteRecursively(folder.toFile()));
        return DataFolder.open(folder);
    }

    private static Report play(Replay replay) {
        try (ProgressBar bar = Progress.ofTickets("Playing", -1)) {
            return replay.run(new Replay.Listener() {
                @Override
                public void willPlay(int tickets) {
                    bar.maxHint(tickets);
                }

                @Override
                public void played() {
                    bar.step();
                }
            });
        }
    }

    private static void print(Report report) {
        Page out = new Page(System.out);
        out.paragraph(report.answers().sentence());
        report.answers().examples().stream()
                .limit(ANSWERS_PRINTED)
                .forEach(pair -> out.boxed(
                        pair.key() + ": " + pair.summary(),
                        "Offered, from %s: %s%nReally answered with: %s"
                                .formatted(pair.source(), pair.offered(), pair.real())));
        report.basis().forEach(out::paragraph);
        table(report.labelled() == 0 ? report.methods().subList(0, 1) : report.methods());
        if (!report.fit().comparison().isEmpty()) {
            table(report.fit().comparison().subList(2, 4));
        }
    }

    private static void table(List<Scores> columns) {
        System.out.println();
        System.out.println((ROW.formatted("Share (95% interval)", "of")
                        + columns.stream()
                                .map(scores -> CELL.formatted(scores.name()))
                                .collect(joining()))
                .stripTrailing());
        for (Measure measure : Measure.values()) {
            long total = columns.get(0).get(measure).total();
            if (columns.stream().anyMatch(scores -> scores.get(measure).total() > 0)) {
                System.out.println((ROW.formatted(measure.label(), total)
                                + columns.stream()
                                        .map(scores -> scores.get(measure))
                                        .map(share -> CELL.formatted(
                                                share.total() == 0
                                                        ? "-"
                                                        : share.figure() + " (" + share.interval() + ")"))
                                        .collect(joining()))
                        .stripTrailing());
            }
        }
    }
}
