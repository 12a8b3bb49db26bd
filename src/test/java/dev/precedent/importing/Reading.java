package dev.precedent.importing;

import dev.precedent.jiraformat.IssueParser;
import dev.precedent.ticket.Ticket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everything that comes of reading one file. */
record Reading(List<Export.Entry> entries, List<String> notices) implements ExportFile.Listener {
    static Reading of(Path path, ImportOptions options) throws IOException {
        Reading reading = new Reading(new ArrayList<>(), new ArrayList<>());
        try (ExportFile file = new ExportFile(path, options, reading)) {
            file.entries().forEachRemaining(reading.entries::add);
        }
        return reading;
    }

    /** Fails on a malformed record. */
    List<Ticket> tickets() {
        return entries.stream()
                .map(entry -> new IssueParser(Ticket.Origin.EXPORT, null).parse(entry.issue()))
                .toList();
    }

    List<String> refusals() {
        return entries.stream()
                .flatMap(entry -> entry instanceof Export.Malformed bad
                        ? Stream.of(bad.line() + ": " + bad.cause())
                        : Stream.empty())
                .toList();
    }

    @Override
    public void read(long bytes) {}

    @Override
    public void notice(String text) {
        notices.add(text);
    }

    @Override
    public void refused(long line, String cause) {
        throw new AssertionError("only an importer refuses records");
    }
}
