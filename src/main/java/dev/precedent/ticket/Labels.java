package dev.precedent.ticket;

import dev.precedent.common.Excerpt;
import java.util.Locale;

/** The one spelling of a theme's label. */
public final class Labels {
    private Labels() {}

    /** "Export slowness" and "export-slowness" are export_slowness. */
    public static String of(String words) {
        return Excerpt.head(words.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_"), 80)
                .replaceAll("^_|_$", "");
    }
}
