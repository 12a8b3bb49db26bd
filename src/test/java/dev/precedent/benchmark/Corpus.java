package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.Json;
import dev.precedent.importing.ExportFile;
import dev.precedent.importing.ImportOptions;
import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tickets to measure with: an export, or made-up ones of a like length. */
record Corpus(Path file, List<Ticket> tickets) {
    private static final int MADE_UP = 16_000;

    static Corpus read(Path file) throws IOException {
        IssueParser parser = new IssueParser(Ticket.Origin.EXPORT, null);
        List<Ticket> tickets = new ArrayList<>();
        ExportFile.Listener silent = new ExportFile.Listener() {
            @Override
            public void read(long bytes) {}

            @Override
            public void notice(String text) {}

            @Override
            public void refused(long line, String cause) {
                throw new IllegalArgumentException(file + ", line " + line + ": " + cause);
            }
        };
        try (ExportFile export = new ExportFile(file, new ImportOptions(Map.of(), null, null, null), silent)) {
            export.entries().forEachRemaining(entry -> {
                Ticket ticket = parser.parse(entry.issue());
                tickets.add(ticket.withText(ticket.summary(), ticket.description(), List.of()));
            });
        }
        return new Corpus(file, tickets);
    }

    /** Words are drawn from the project's own docs, so they are English and about as skewed as in real tickets. */
    static Corpus madeUp(Path file, Path docs) throws IOException {
        List<String> words = new ArrayList<>();
        try (Stream<Path> pages = Files.list(docs)) {
            for (Path page : pages.filter(found -> found.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                Pattern.compile("[a-z]+")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(word -> words.add(word.group()));
            }
        }
        Random random = new Random(1);
        IntFunction<String> text = length ->
                random.ints(length, 0, words.size()).mapToObj(words::get).collect(joining(" "));
        return read(Files.write(
                file,
                IntStream.rangeClosed(1, MADE_UP)
                        .mapToObj(n -> Json.write(Map.of(
                                "key",
                                "OLD-" + n,
                                "fields",
                                Map.of(
                                        "created",
                                                Instant.parse("2020-01-01T00:00:00Z")
                                                        .plus(Duration.ofHours(n))
                                                        .toString(),
                                        "summary", text.apply(9),
                                        "description", text.apply(20 + random.nextInt(160))))))
                        .toList()));
    }

    /** The same for the same seed. */
    List<Ticket> sample(int size, long seed) {
        return new Random(seed)
                .ints(size, 0, tickets.size())
                .mapToObj(tickets::get)
                .toList();
    }
}
