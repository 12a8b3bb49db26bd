package dev.precedent.importing;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.article.Article;
import dev.precedent.common.InvalidInput;
import dev.precedent.text.Markup;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/**
 * A folder of help articles in Markdown or HTML.
 *
 * @param site the address under which its files are published, if they are
 * @param audience of the articles that state none
 */
public record ArticleFolder(Path folder, @Nullable String site, Article.Audience audience) {
    private static final long LARGEST = 5 * 1024 * 1024;
    private static final String ENDING = "(?i)\\.(?:md|markdown|html?)$";

    /** Without hidden files, and those in hidden folders. */
    public List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> Files.isRegularFile(file)
                            && name(file).matches("(?s).*" + ENDING)
                            && !("/" + name(file)).contains("/."))
                    .sorted()
                    .toList();
        }
    }

    /** Its path without the ending, with "--" between folders, since an id stands in a URL. */
    public String id(Path file) {
        return InvalidInput.requireName(name(file).replaceFirst(ENDING, "").replace("/", "--"), "its path");
    }

    /** @throws InvalidInput if the file is no article */
    public Article read(Path file) throws IOException {
        if (Files.size(file) > LARGEST) {
            throw new InvalidInput("the file is larger than 5 MB");
        }
        Map<String, String> stated = new HashMap<>();
        boolean isHtml = name(file).matches("(?is).*\\.html?");
        Document page = isHtml ? Jsoup.parse(file) : markdown(text(file), stated);
        String canonical = page.select("link[rel=canonical][href^=http]").attr("href");
        String heading = Stream.of(
                        stated.getOrDefault("title", ""),
                        heading(page, "main h1, article h1"),
                        heading(page, "h1:not(body > header h1)"),
                        page.title(),
                        id(file))
                .filter(title -> !title.isBlank())
                .findFirst()
                .orElse("");
        page.select("nav, footer, aside, script, style, template").remove();
        String body = Markup.fromHtml(requireNonNullElse(page.selectFirst("main, article"), page.body())
                .html());
        if (body.isBlank()) {
            throw new InvalidInput("the file holds no text");
        }
        return new Article(
                heading,
                body,
                stated.getOrDefault("url", canonical.isEmpty() ? published(file, isHtml) : canonical),
                switch (stated.getOrDefault("audience", audience.name()).toLowerCase(Locale.ROOT)) {
                    case "agents" -> Article.Audience.AGENTS;
                    case "customers" -> Article.Audience.CUSTOMERS;
                    default -> throw new InvalidInput("its audience must be agents or customers");
                });
    }

    private static String heading(Document page, String where) {
        return page.select(where).stream().findFirst().map(Element::text).orElse("");
    }

    private String published(Path file, boolean isHtml) {
        String path = isHtml ? name(file) : name(file).replaceFirst(ENDING, "");
        return site == null ? "" : site.replaceFirst("/*$", "/") + UriUtils.encodePath(path, "UTF-8");
    }

    /** @param stated is given the fields of the front matter */
    private static Document markdown(String text, Map<String, String> stated) {
        List<String> lines = text.lines().map(String::stripTrailing).toList();
        String fence = lines.indexOf("+++") == 0 ? "+++" : "---";
        int end = lines.indexOf(fence) == 0 ? lines.subList(1, lines.size()).indexOf(fence) + 1 : 0;
        // YAML's and TOML's plain fields differ only in what stands between name and value.
        lines.subList(0, end).stream()
                .map(line -> line.split("\\s*[:=]\\s*", 2))
                .filter(field -> field.length == 2)
                .forEach(field -> stated.put(
                        field[0].strip().toLowerCase(Locale.ROOT),
                        field[1].replaceFirst("^([\"'])(.*)\\1(?:\\s+#.*)?$|\\s+#.*", "$2")));
        if ("true".equalsIgnoreCase(stated.get("draft")) || "false".equalsIgnoreCase(stated.get("published"))) {
            stated.put("audience", "agents");
        }
        String body = String.join("\n", lines.subList(end == 0 ? 0 : end + 1, lines.size()));
        return Jsoup.parse(
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(body)));
    }

    private static String text(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            StringWriter text = new StringWriter();
            Encodings.reader(new BufferedInputStream(in), notice -> {}).transferTo(text);
            if (text.getBuffer().indexOf("\0") >= 0) {
                throw new CharacterCodingException();
            }
            return text.toString();
        } catch (CharacterCodingException e) {
            throw new InvalidInput("the file is not text; save it as UTF-8");
        }
    }

    private String name(Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }
}
