package dev.precedent.cli;

import dev.precedent.article.Article;
import dev.precedent.importing.ArticleFolder;
import dev.precedent.intake.ArticleMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = {
            "Load Jira exports as history, and folders of help articles.",
            "Returns when they are searchable. Nothing is written to Jira. It is safe to repeat, to interrupt, and to run beside 'serve'."
        })
final class ImportCommand implements Callable<Integer> {

    @Mixin
    private DataOption data = new DataOption();

    @Mixin
    private CsvOptions csv = new CsvOptions();

    @Option(
            names = "--articles-url",
            paramLabel = "URL",
            description = "Where a folder's articles are published; each file's path is added to it.")
    private @Nullable String site;

    @Option(
            names = "--for-customers",
            description = "A folder's articles may be given to customers (default: agents only).")
    private boolean forCustomers;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "Jira's CSV, XML or REST JSON, or a customer list as CSV, gzipped or not; or a folder of Markdown or HTML articles.")
    private List<Path> files = List.of();

    @Override
    public Integer call() throws IOException {

        try (Lifetime lifetime = new Lifetime()) {
            List<Path> folders = files.stream().filter(Files::isDirectory).toList();
            List<Path> readable = Load.readable(
                    files.stream().filter(file -> !folders.contains(file)).toList());
            if (readable.isEmpty() && folders.isEmpty()) {
                return Precedent.FAILED;
            }
            Load load = new Load(data.open(), lifetime);
            ArticleLoad articles = new ArticleLoad(load.hub().get(ArticleMemory.class));
            for (Path folder : folders) {
                articles.of(new ArticleFolder(
                        folder, site, forCustomers ? Article.Audience.CUSTOMERS : Article.Audience.AGENTS));
            }
            boolean whole = load.of(readable, csv.toImportOptions());
            if (!folders.isEmpty()) {
                System.out.println(articles.summary());
            }
            if (!readable.isEmpty()) {
                System.out.println(load.summary());
            }
            return whole && articles.isWhole() && readable.size() + folders.size() == files.size()
                    ? 0
                    : Precedent.FAILED;
        }
    }
}
