package dev.precedent.common;

import java.util.regex.Pattern;

/** Shortens text for one line of a note or a message. */
public final class Excerpt {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

    private Excerpt() {}

    /** One line of at most {@code limit} characters, cut between words where it can be. */
    public static String of(String text, int limit) {
        String line =
                SPACE.matcher(head(text.strip(), limit * 20)).replaceAll(" ").strip();
        if (line.length() <= limit) {
            return line;
        }
        int space = line.lastIndexOf(' ', limit - 1);
        return head(line, space > limit / 2 ? space : limit - 1) + "…";
    }

    /** The first characters, without splitting a surrogate pair. */
    public static String head(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        return text.substring(0, limit > 0 && Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit);
    }
}
