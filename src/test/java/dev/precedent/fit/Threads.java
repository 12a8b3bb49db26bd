package dev.precedent.fit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.common.Json;
import dev.precedent.common.Resources;
import dev.precedent.jiraformat.WikiText;
import dev.precedent.ticket.Comment;
import dev.precedent.ticket.Party;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;

/** The threads that the models are fitted on: the public sets' early years, and the made-up ones. */
final class Threads {
    /** Later threads are kept for measuring. */
    private static final String TITANIUM_UNTIL = "2013-05";

    /** A shorter post of the asker's own that is marked as the solution is mostly their thanks. */
    private static final int SHORTEST_OWN_SOLUTION = 200;

    /**
     * @param posts the question, then the replies; each one's id is its number
     * @param raw their texts as the set has them
     * @param marked the reply that the site's people marked, or 0
     * @param labels null unless a model has labelled it
     */
    record LabelledThread(String id, List<Comment> posts, List<String> raw, int marked, Labels labels) {
        String set() {
            return id.substring(0, id.indexOf(':'));
        }

        int fold() {
            return Math.floorMod((id.hashCode() * 0x9E3779B1) >> 8, Fit.FOLDS);
        }
    }

    private final Map<String, Labels> labels = new HashMap<>();
    private final List<LabelledThread> threads = new ArrayList<>();

    private Threads() {
        Resources.text("fit/labels.txt")
                .lines()
                .map(line -> line.split(" ", 2))
                .forEach(line -> labels.put(line[0], Labels.parse(line[1])));
    }

    static List<LabelledThread> in(Path data) throws IOException {
        Threads all = new Threads();
        all.forum("tb", data.resolve("thunderbird"));
        all.forum("osm", data.resolve("openstreetmap"));
        all.jira("ti", data.resolve("titanium"));
        all.written();
        return all.threads;
    }

    private void forum(String set, Path folder) throws IOException {
        String until = Json.MAPPER
                .readTree(Files.readString(folder.resolve("split.json")))
                .path("picksFrom")
                .asString();
        for (JsonNode row : rows(folder.resolve("threads.jsonl.gz"))) {
            if (row.path("created").asString().compareTo(until) < 0) {
                List<Comment> posts = new ArrayList<>();
                List<String> raw = new ArrayList<>();
                int marked = 0;
                for (JsonNode post : row.path("posts")) {
                    String text = post.path("text").asString();
                    boolean asker = post.path("fromAsker").asBoolean();
                    if (post.path("solution").asBoolean() && (!asker || text.length() >= SHORTEST_OWN_SOLUTION)) {
                        marked = posts.size();
                    }
                    raw.add(text);
                    add(posts, post.path("author").asString(), asker, WikiText.plain(text), time(post));
                }
                keep(set + ":" + row.path("id").asString(), posts, raw, marked);
            }
        }
    }

    private void jira(String set, Path folder) throws IOException {
        for (JsonNode row : rows(folder.resolve("tickets.jsonl.gz"))) {
            JsonNode fields = row.path("fields");
            if (fields.path("created").asString().compareTo(TITANIUM_UNTIL) < 0) {
                String reporter = fields.at("/reporter/name").asString("");
                List<Comment> posts = new ArrayList<>();
                List<String> raw =
                        new ArrayList<>(List.of(fields.path("description").asString("")));
                add(posts, reporter, true, WikiText.plain(raw.get(0)), time(fields));
                for (JsonNode comment : fields.at("/comment/comments")) {
                    String author = comment.at("/author/name").asString("");
                    String text = comment.path("body").asString("");
                    raw.add(text);
                    add(posts, author, author.equals(reporter), WikiText.plain(text), time(comment));
                }
                keep(set + ":" + row.path("key").asString(), posts, raw, 0);
            }
        }
    }

    private void written() {
        for (String block : Resources.text("fit/threads.txt").split("\n+(?== )", -1)) {
            List<Comment> posts = new ArrayList<>();
            StringBuilder codes = new StringBuilder();
            for (String line : block.strip().lines().toList()) {
                String[] parts = posts.isEmpty() ? new String[] {"c", line.substring(2)} : line.split(": ", 2);
                String[] head = parts[0].split(" ", 2);
                if (head.length > 1) {
                    codes.append(head[1].matches(".*\\bA\\b.*") ? " A=" + posts.size() : "");
                    codes.append(" ").append(posts.size()).append(":").append(head[1]);
                }
                Instant at = Instant.EPOCH.plusSeconds(3600L * posts.size());
                add(posts, head[0], head[0].equals("c"), parts[1].replace("\\n", "\n"), at);
            }
            threads.add(
                    new LabelledThread("own:" + threads.size(), posts, List.of(), 0, Labels.parse(codes.toString())));
        }
    }

    private void keep(String id, List<Comment> posts, List<String> raw, int marked) {
        threads.add(new LabelledThread(id, posts, raw, marked, labels.get(id)));
    }

    private static void add(List<Comment> posts, String author, boolean asker, String text, Instant at) {
        posts.add(new Comment(
                Integer.toString(posts.size()), new Party(author, author), asker, text, at, Comment.Visibility.PUBLIC));
    }

    private static Instant time(JsonNode node) {
        return Instant.parse(node.path("created").asString().replace("+0000", "Z"));
    }

    private static List<JsonNode> rows(Path file) throws IOException {
        try (var lines =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8))) {
            return lines.lines().map(Json.MAPPER::readTree).toList();
        }
    }
}
