package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.search.Embedder;
import dev.precedent.search.SearchText;
import dev.precedent.support.Embeddings;
import dev.precedent.support.Jar;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** Measures the built jar from outside. bin/benchmark runs it; docs/measurements.md has its figures. */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    private static final int BARE_SAMPLE = 1500;
    private static final int QUERIES = 400;
    private static final int WARM_UP = 150;

    enum Part {
        IMPORT,
        RECALL,
        FIRST_LOAD,
        WEBHOOKS,
        TENFOLD,
        CLUSTER
    }

    @Option(
            names = "--work",
            paramLabel = "DIR",
            description = "Keep the data folders here, and use those that are there.")
    private Path work;

    @Option(names = "--only", split = ",", paramLabel = "PART", description = "Of ${COMPLETION-CANDIDATES}.")
    private Set<Part> parts = EnumSet.allOf(Part.class);

    @Parameters(arity = "0..1", paramLabel = "EXPORT", description = "A Jira export (default: 16,000 made-up tickets).")
    private Path export;

    private final Path built = Jar.BUILT;
    private final Embedder embedder = Embeddings.EMBEDDER;
    private Corpus corpus;

    public static void main(String[] arguments) {
        LoggingSystem.get(Benchmark.class.getClassLoader()).setLogLevel(null, LogLevel.ERROR);
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        boolean keep = work != null;
        work = keep ? Files.createDirectories(work.toAbsolutePath()) : Files.createTempDirectory("precedent-benchmark");
        corpus = export == null
                ? Corpus.madeUp(work.resolve("made-up.jsonl"), built.getParent().resolveSibling("docs"))
                : Corpus.read(export.toAbsolutePath());
        report(
                "Desk",
                "%,d %s tickets, %d cores",
                corpus.tickets().size(),
                export == null ? "made-up" : "exported",
                Runtime.getRuntime().availableProcessors());
        assertThat(embedder.load()).as("the embedding model is loaded").isTrue();
        Path data = work.resolve("data");
        if (parts.contains(Part.IMPORT) || !Files.exists(data)) {
            importing(fresh("data"));
        }
        if (parts.contains(Part.RECALL)) {
            recall(data);
        }
        if (parts.contains(Part.FIRST_LOAD)) {
            firstLoad(fresh("first-load"));
        }
        if (parts.contains(Part.WEBHOOKS)) {
            FileSystemUtils.copyRecursively(data, fresh("webhooks"));
            webhooks(work.resolve("webhooks"));
        }
        if (parts.contains(Part.TENFOLD)) {
            tenfold(data, work.resolve("tenfold"));
        }
        if (parts.contains(Part.CLUSTER)) {
            new ClusterLoad(jar(), corpus, Files.createDirectories(fresh("cluster"))).run(data);
        }
        if (!keep) {
            FileSystemUtils.deleteRecursively(work);
        }
        return 0;
    }

    /** The bare model is timed before and after, on all cores, since a shared machine's speed drifts. */
    private void importing(Path data) throws Exception {
        double before = bareSeconds(1);
        long start = System.nanoTime();
        try (Jar.Running load = startImport(data)) {
            assertThat(load.process().waitFor()).as("see " + load.err()).isZero();
        }
        double rate = corpus.tickets().size() / Timings.secondsSince(start);
        double bare = 2 * BARE_SAMPLE / (before + bareSeconds(2));
        report("Import", "%.1f tickets a second; the bare model %.1f; ratio %.2f", rate, bare, rate / bare);
    }

    private double bareSeconds(long seed) {
        List<String> texts = corpus.sample(BARE_SAMPLE, seed).stream()
                .map(ticket -> SearchText.of(ticket).forVector())
                .toList();
        long start = System.nanoTime();
        texts.parallelStream().forEach(embedder::embed);
        return Timings.secondsSince(start);
    }

    private void recall(Path data) throws IOException {
        try (Served hub = new Served(jar(), data)) {
            hub.awaitIdle();
            report("Recall", "%s", ask(hub).summary(95));
            String log = IntStream.range(0, 12_000)
                    .mapToObj(line -> "2025-03-01 09:00:00 ERROR [worker-" + line
                            + "] at com.example.export.Sheet.write(Sheet.java:" + line + ")\n")
                    .collect(joining());
            Timings timings = new Timings();
            IntStream.range(0, 5).forEach(n -> timings.time(() -> hub.recall("Export fails " + n, log)));
            report("Recall with a 1 MB log", "%s", timings.summary(100));
        }
    }

    /** An import beside an empty hub, which is asked four times a second: for as long again once keywords are in. */
    private void firstLoad(Path data) throws Exception {
        try (Served hub = new Served(jar(), data)) {
            corpus.sample(WARM_UP, 3).forEach(ticket -> ask(hub, ticket));
            long start = System.nanoTime();
            Jar.Running load = startImport(data);
            try {
                Timings timings = new Timings();
                Iterator<Ticket> queries = corpus.sample(100_000, 5).iterator();
                double stored = 0;
                double first = 0;
                double all = 0;
                while (all == 0 || Timings.secondsSince(start) < 2 * all) {
                    long asked = System.nanoTime();
                    boolean found = !ask(hub, queries.next()).path("matches").isEmpty();
                    double now = Timings.secondsSince(start);
                    if (found) {
                        timings.since(asked);
                    }
                    long held = count(data, "select count(*) from ticket");
                    stored = stored == 0 && held > 0 ? now : stored;
                    first = first == 0 && found ? now : first;
                    all = all == 0
                                    && held == corpus.tickets().size()
                                    && count(data, "select count(*) from index_backlog where level = 0") == 0
                            ? now
                            : all;
                    assertThat(load.process().isAlive() || load.process().exitValue() == 0)
                            .as("see " + load.err())
                            .isTrue();
                    Thread.sleep(250);
                }
                report(
                        "First load",
                        "from starting 'import': first ticket stored %.0f s, first answer %.0f s, all found by keywords %.0f s",
                        stored,
                        first,
                        all);
                report("Recall during it", "%s", timings.summary(95));
            } finally {
                load.close();
            }
        }
    }

    private void webhooks(Path data) throws IOException {
        try (WebhookLoad load = new WebhookLoad();
                Served hub = new Served(load.beside(jar()), data)) {
            hub.awaitIdle();
            List<Ticket> wordy = corpus.sample(QUERIES, 6).stream()
                    .filter(ticket -> ticket.isRecallable()
                            && ticket.summary().length() > 30
                            && ticket.description().length() > 200)
                    .toList();
            load.toNote(hub, wordy.subList(0, 5));
            report(
                    "Webhook to note",
                    "%s",
                    load.toNote(hub, wordy.subList(5, 45)).summary(95));
            load.acknowledged(hub, 10);
            report("Webhooks at 200 a second", "%s", load.acknowledged(hub, 20).summary(99));
        }
    }

    private void tenfold(Path data, Path large) throws IOException {
        if (!Files.exists(large)) {
            FileSystemUtils.copyRecursively(data, large);
            Copies.add(large, corpus, embedder);
            try (Served hub = new Served(jar(), large)) {
                hub.awaitIdle();
                report("Ten times the desk", "peak memory while indexing it %s", hub.peakMemory());
            }
        }
        try (Served hub = new Served(jar(), large)) {
            report("Ready after a restart", "%.1f s", hub.secondsToReady);
            report("Recall there", "%s", ask(hub).summary(95));
            report("Peak memory there", "%s", hub.peakMemory());
        }
    }

    private Timings ask(Served hub) {
        corpus.sample(WARM_UP, 3).forEach(ticket -> ask(hub, ticket));
        Timings timings = new Timings();
        corpus.sample(QUERIES, 4).forEach(ticket -> timings.time(() -> ask(hub, ticket)));
        return timings;
    }

    /** Reworded, or the hub would find the ticket's vector in the ledger and embed nothing. */
    private static JsonNode ask(Served hub, Ticket ticket) {
        return hub.recall("Again: " + ticket.summary(), ticket.description());
    }

    private Jar.Running startImport(Path data) throws IOException {
        return jar().start("import", "--data", data.toString(), corpus.file().toString());
    }

    private Jar jar() {
        return new Jar(built, work).withJvmDefaults();
    }

    private Path fresh(String name) throws IOException {
        FileSystemUtils.deleteRecursively(work.resolve(name));
        return work.resolve(name);
    }

    private static long count(Path data, String query) throws SQLException {
        try (var ledger = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("ledger.db"));
                var statement = ledger.createStatement()) {
            return statement.executeQuery(query).getLong(1);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    static void report(String measure, String format, Object... figures) {
        System.out.printf("%-26s %s%n", measure, String.format(Locale.ROOT, format, figures));
    }
}
