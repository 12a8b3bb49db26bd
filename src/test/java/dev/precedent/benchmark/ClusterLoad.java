package dev.precedent.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.common.Secret;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.ledger.Ledger;
import dev.precedent.support.Jar;
import dev.precedent.support.RealElasticsearch;
import dev.precedent.support.RealPostgres;
import dev.precedent.support.Server;
import dev.precedent.ticket.Ticket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves a desk to PostgreSQL and Elasticsearch, and measures it there on one node and on two. */
final class ClusterLoad {
    private static final int TICKETS = 500;
    private static final int CLIENTS = 8;
    private final Jar jar;
    private final Corpus corpus;
    private final Path work;

    ClusterLoad(Jar jar, Corpus corpus, Path work) {
        this.jar = jar;
        this.corpus = corpus;
        this.work = work;
    }

    void run(Path data) throws Exception {
        String backup = work.resolve("desk.zip").toString();
        double seconds = timed("backup", "--data", data.toString(), backup);
        Benchmark.report(
                "Backup",
                "%.0f s; %s, of a SQLite ledger of %s",
                seconds,
                each(Files.size(Path.of(backup))),
                each(Files.size(data.resolve("ledger.db"))));

        Map<String, String> database = RealPostgres.SERVER.settings();
        Stream.of(database, RealElasticsearch.SERVER.settings())
                .forEach(settings -> settings.forEach((name, value) -> jar.set("precedent." + name, value)));
        String first = work.resolve("node0").toString();
        Benchmark.report("Restore and index", "%.0f s", timed("restore", "--data", first, backup));
        Benchmark.report("Reindex", "%.0f s", timed("reindex", "--data", first));
        try (Ledger ledger = Ledger.open(
                new DatabaseSettings(new Secret(database.get("database.url")), "hub", new Secret(Server.PASSWORD), ""),
                work)) {
            Benchmark.report(
                    "Size there",
                    "PostgreSQL %s; Elasticsearch %s; %,d index entries",
                    each(ledger.count("select pg_database_size(current_database())")),
                    each(RealElasticsearch.SERVER
                            .get("/precedent-*/_stats/store")
                            .at("/_all/primaries/store/size_in_bytes")
                            .asLong()),
                    ledger.count("select count(*) from vector"));
        }

        try (Served one = new Served(jar, work.resolve("node0"))) {
            measure("One node", List.of(one));
            try (Served two = new Served(jar, work.resolve("node1"))) {
                measure("Two nodes", List.of(one, two));
            }
        }
    }

    /** Twice, the first time to warm up. Every ticket is new, so it is stored, read, embedded, indexed and advised. */
    private void measure(String name, List<Served> nodes) throws Exception {
        for (int round = 0; round < 2; round++) {
            String prefix = "N" + nodes.size() + "R" + round;
            List<Ticket> tickets = corpus.sample(TICKETS, 10L * nodes.size() + round);
            long start = System.nanoTime();
            double acknowledged = perSecond(n -> nodes.get(n % nodes.size())
                    .put(
                            prefix + "-" + n,
                            prefix + " " + tickets.get(n).summary(),
                            tickets.get(n).description()));
            nodes.get(0).awaitIdle();
            double advised = TICKETS / Timings.secondsSince(start);
            double recalls = perSecond(n -> nodes.get(n % nodes.size())
                    .recall("Again: " + tickets.get(n).summary(), tickets.get(n).description()));
            if (round > 0) {
                Benchmark.report(
                        name,
                        "a second: %.0f tickets acknowledged, %.1f advised; %.1f recalls",
                        acknowledged,
                        advised,
                        recalls);
            }
        }
    }

    private static double perSecond(IntConsumer request) throws Exception {
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try {
            long start = System.nanoTime();
            IntStream.range(0, TICKETS)
                    .mapToObj(n -> CompletableFuture.runAsync(() -> request.accept(n), clients))
                    .toList()
                    .forEach(CompletableFuture::join);
            return TICKETS / Timings.secondsSince(start);
        } finally {
            clients.shutdown();
        }
    }

    private double timed(String... command) throws Exception {
        long start = System.nanoTime();
        try (Jar.Running running = jar.start(command)) {
            assertThat(running.process().waitFor()).as("see " + running.err()).isZero();
        }
        return Timings.secondsSince(start);
    }

    private String each(long bytes) {
        return String.format(
                Locale.ROOT,
                "%.1f kB a ticket",
                bytes / 1000.0 / corpus.tickets().size());
    }
}
