package dev.precedent.importing;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.article.Article;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArticleFolderTest {
    @TempDir
    Path root;

    @Test
    void markdownIsReadWithItsFrontMatterHoweverItWasSaved() throws IOException {
        String text = "---\ntitle: \"Größe: limits\"\naudience: customers\n---\nSplit the **export** by month.\n";
        Path clean =
                Files.writeString(Files.createDirectory(root.resolve("how to")).resolve("export.md"), text);
        Path windows = Files.writeString(root.resolve("saved.MD"), text.replace("\n", "\r\n"), UTF_16);

        assertThat(folder().id(clean)).isEqualTo("how to--export");
        assertThat(folder().read(clean))
                .isEqualTo(new Article(
                        "Größe: limits",
                        "Split the export by month.",
                        "https://help.example.com/how%20to/export",
                        Article.Audience.CUSTOMERS));
        assertThat(folder().read(windows))
                .usingRecursiveComparison()
                .ignoringFields("url")
                .isEqualTo(folder().read(clean));
    }

    @Test
    void htmlLosesItsFurnitureAndKeepsItsOwnAddress() throws IOException {
        Article article = folder().read(Files.writeString(root.resolve("a.html"), """
                <title>Site</title><link rel=canonical href="https://example.com/kb/7">
                <header><h1>Help Centre</h1></header><nav>Home</nav><h1>Printing</h1><p>Turn off duplex.</p><script>track()</script>"""));

        assertThat(article.title()).isEqualTo("Printing");
        assertThat(article.body()).contains("Turn off duplex.").doesNotContain("Home", "track");
        assertThat(article.url()).isEqualTo("https://example.com/kb/7");
        assertThat(article.audience()).isEqualTo(Article.Audience.AGENTS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"---\nAudience: Agents # staff\n---", "+++\naudience = \"agents\"\n+++", "---\ndraft: true\n---"
            })
    void whatIsMarkedForAgentsStaysTheirsInAFolderForCustomers(String front) throws IOException {
        Path file = Files.writeString(root.resolve("a.md"), front + "\nAsk ops.");

        assertThat(new ArticleFolder(root, null, Article.Audience.CUSTOMERS).read(file))
                .isEqualTo(new Article("a", "Ask ops.", null, Article.Audience.AGENTS));
    }

    @Test
    void otherFilesAreLeftOutAndAnEmptyOneIsRefused() throws IOException {
        Path empty = Files.writeString(root.resolve("empty.md"), "\n");
        Files.writeString(root.resolve("logo.png"), "x");
        Files.writeString(Files.createDirectory(root.resolve(".git")).resolve("a.md"), "x");

        assertThat(folder().files()).containsExactly(empty);
        assertThatThrownBy(() -> folder().read(empty)).hasMessage("the file holds no text");
    }

    private ArticleFolder folder() {
        return new ArticleFolder(root, "https://help.example.com", Article.Audience.AGENTS);
    }
}
