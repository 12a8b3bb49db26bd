package dev.precedent.cli;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Plural;
import dev.precedent.importing.ArticleFolder;
import dev.precedent.intake.ArticleMemory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Loads folders of articles, and says which files it refused and why. */
final class ArticleLoad {
    private final ArticleMemory memory;
    private final Map<String, Path> taken = new HashMap<>();
    private long imported;
    private long unchanged;
    private long refused;

    ArticleLoad(ArticleMemory memory) {
        this.memory = memory;
    }

    void of(ArticleFolder folder) throws IOException {
        List<Path> files = folder.files();
        if (files.isEmpty()) {
            refuse(
                    folder.folder(),
                    "is a folder with no Markdown or HTML articles; to import exports, name the files in it");
        }
        for (Path file : files) {
            try {
                Path rival = taken.putIfAbsent(folder.id(file), file);
                if (rival != null && !rival.equals(file)) {
                    refuse(file, "it would have the same id as " + rival + "; rename one of them");
                } else if (memory.put(folder.id(file), folder.read(file))) {
                    imported++;
                } else {
                    unchanged++;
                }
            } catch (IOException | InvalidInput e) {
                refuse(file, Causes.describe(e));
            }
        }
    }

    boolean isWhole() {
        return refused == 0;
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "%s imported, %,d unchanged, %,d refused.",
                Plural.of(imported, "article"),
                unchanged,
                refused);
    }

    private void refuse(Path file, String cause) {
        refused++;
        System.err.println(file + ": " + cause);
    }
}
