package dev.precedent.article;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A help article.
 *
 * @param body plain text or Markdown
 * @param audience agents, unless it is said to be for customers
 */
public record Article(String title, String body, @Nullable String url, Audience audience) {
    public static final int LONGEST_BODY = 200_000;
    private static final int LONGEST_TITLE = 500;
    private static final int LONGEST_URL = 2000;

    /** About what the embedding model reads of a text. */
    private static final int PASSAGE = 500;

    public enum Audience {
        AGENTS,
        CUSTOMERS
    }

    public Article {
        title = InvalidInput.requireText(title, "title");
        body = InvalidInput.requireText(body, "body");
        url = url == null || url.isBlank() ? null : url.strip();
        audience = requireNonNullElse(audience, Audience.AGENTS);
        if (title.length() > LONGEST_TITLE || body.length() > LONGEST_BODY) {
            throw new InvalidInput("an article's title may have at most 500 characters, and its body 200,000");
        }
        if (url != null && (url.length() > LONGEST_URL || !url.matches("(?i)https?://[^\\s/\\p{Cc}][^\\s\\p{Cc}]*"))) {
            throw new InvalidInput(
                    "url must start with http:// or https://, hold no spaces, and be at most 2,000 long");
        }
    }

    /** The body in parts, cut after a line or a sentence where it can be. */
    public List<String> passages() {
        List<String> passages = new ArrayList<>();
        for (int start = 0; start < body.length(); ) {
            String next = body.substring(start, Math.min(body.length(), start + PASSAGE));
            int pause = Math.max(next.lastIndexOf('\n'), next.lastIndexOf(". "));
            int space = next.lastIndexOf(' ');
            int end = next.length() < PASSAGE
                    ? next.length()
                    : pause > PASSAGE / 2 ? pause + 1 : space > PASSAGE / 2 ? space : PASSAGE;
            passages.add(next.substring(0, end).strip());
            start += end;
        }
        passages.removeIf(String::isEmpty);
        return passages;
    }
}
