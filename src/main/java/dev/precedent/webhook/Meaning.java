package dev.precedent.webhook;

import dev.precedent.release.Announcement;
import org.jspecify.annotations.Nullable;

/** What a webhook comes to: an announcement, or the reason why it is of no interest. */
public record Meaning(
        @Nullable Announcement announcement, @Nullable String ignoredBecause) {
    public static Meaning of(Announcement announcement) {
        return new Meaning(announcement, null);
    }

    public static Meaning ignored(String because) {
        return new Meaning(null, because);
    }
}
