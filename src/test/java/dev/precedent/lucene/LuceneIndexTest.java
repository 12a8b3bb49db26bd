package dev.precedent.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.search.SearchIndex;
import dev.precedent.search.SearchIndexContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LuceneIndexTest extends SearchIndexContract {
    @TempDir
    Path folder;

    private LuceneIndex index;

    @Override
    protected SearchIndex index() {
        if (index == null) {
            index = new LuceneIndex(folder.resolve("index"), false);
        }
        return index;
    }

    @AfterEach
    void close() {
        index.close();
    }

    @Test
    void theStampSurvivesReopeningButNotDamage() throws IOException {
        index.close();
        assertThat(index.stamp()).hasValue("first");
        index.close();
        try (Stream<Path> files = Files.list(folder.resolve("index"))) {
            Files.writeString(
                    files.filter(file -> file.getFileName().toString().startsWith("segments"))
                            .findFirst()
                            .orElseThrow(),
                    "damaged beyond repair");
        }
        assertThat(index.stamp()).isEmpty();
    }
}
