package dev.precedent.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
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

        try (Lifetime lifetime = new Lifetime()) {
            List<Path> readable = Load.readable(files);
            if (readable.isEmpty()) {
                return Precedent.FAILED;
            }
            Load load = new Load(data.open(), lifetime);
            boolean whole = load.of(readable, csv.toImportOptions());
            System.out.println(load.summary());
            return whole && readable.size() == files.size() ? 0 : Precedent.FAILED;
        }
    }
}
