package dev.precedent.text;

import dev.precedent.common.Excerpt;
import java.util.List;
import org.springframework.util.ConcurrentLruCache;

/** Mail as people send it, read as the clean text would be. */
public final class Mail {
    /** Nothing reads further than this into one message. */
    private static final int LIMIT = 20_000;

    /** Several readers go over one thread in turn. */
    private static final ConcurrentLruCache<String, String> RECENT =
            new ConcurrentLruCache<>(256, text -> cleaned(split(text).own()));

    private Mail() {}

    /** What the sender wrote: no earlier mail, greeting, signature or footer, and whole lines. Code stays. */
    public static String ownWords(String text) {
        return text.indexOf('\n') < 0 ? Excerpt.head(text, LIMIT) : RECENT.get(Excerpt.head(text, LIMIT));
    }

    /** The message that this one forwards or answers, cleaned alike; empty if there is none. */
    public static String passedOn(String text) {
        return cleaned(MailHistory.of(split(text).earlier()).own());
    }

    /** The lines above any earlier mail, as they were typed. */
    static List<String> typedLines(String text) {
        return split(text).own();
    }

    private static MailHistory split(String text) {
        return MailHistory.of(Excerpt.head(text, LIMIT).lines().toList());
    }

    private static String cleaned(List<String> lines) {
        return String.join("\n", MailFrame.removed(Wrapping.undone(lines)));
    }
}
