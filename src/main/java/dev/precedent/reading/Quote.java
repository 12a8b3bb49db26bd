package dev.precedent.reading;

import dev.precedent.common.Excerpt;
import dev.precedent.text.MailFrame;
import dev.precedent.text.Markup;
import dev.precedent.ticket.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A reply in its writer's words, whole. */
public final class Quote {
    /** Ends a quotation that had to be cut. */
    public static final String CUT = "[…]";

    /** As long as an action that a person may record. */
    private static final int LONGEST = 2000;

    private static final int ENOUGH_TO_KNOW = 25;
    private static final int ATTRIBUTION = 50;

    private Quote() {}

    /** @param earlier the thread's texts before it, which it may repeat */
    public static String of(Post post, List<String> earlier) {
        List<String> lines = new ArrayList<>();
        boolean repeating = false;
        for (String line : post.text().lines().toList()) {
            if (!line.startsWith(">")) {
                repeating &= line.isBlank();
            } else if (!repeating && repeats(line, earlier)) {
                repeating = true;
                dropAttribution(lines);
            }
            if (!repeating) {
                lines.add(line);
            }
        }
        if (lines.size() > 1 && isWritersName(lines.get(lines.size() - 1), post)) {
            lines.remove(lines.size() - 1);
        }
        return within(LONGEST, MailFrame.withoutSalutation(Markup.tidy(String.join("\n", lines))));
    }

    /** Cut after a line, else after a sentence, else after a word, and then marked. */
    public static String within(int limit, String quote) {
        if (quote.length() <= limit) {
            return quote;
        }
        String head = Excerpt.head(quote, limit - CUT.length() - 1);
        int end = Stream.of(head.lastIndexOf('\n'), head.lastIndexOf(". ") + 1, head.lastIndexOf(' '))
                .filter(at -> at > limit / 2)
                .findFirst()
                .orElse(head.length());
        return head.substring(0, end).stripTrailing() + " " + CUT;
    }

    public static boolean isCut(String quote) {
        return quote.endsWith(CUT);
    }

    /** A writer also quotes an error or a manual, and that is part of the answer. */
    private static boolean repeats(String quoted, List<String> earlier) {
        String start =
                Excerpt.head(quoted.replaceFirst("^[> ]+", ""), ENOUGH_TO_KNOW).strip();
        return earlier.stream().anyMatch(text -> text.contains(start));
    }

    /** "Ana said" above a quotation: a short line that ends no sentence. */
    private static void dropAttribution(List<String> lines) {
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlank()) {
            lines.remove(lines.size() - 1);
        }
        if (!lines.isEmpty()) {
            String last = lines.get(lines.size() - 1);
            if (last.length() < ATTRIBUTION && !Markup.isCode(last) && last.matches("[^/]*[\\p{L}:]")) {
                lines.remove(lines.size() - 1);
            }
            lines.add("");
        }
    }

    private static boolean isWritersName(String line, Post post) {
        Party writer = post.comment().author();
        String name = Party.fold(line.replaceFirst("^[-–~\\s]+", ""));
        return writer != null && !name.isEmpty() && (Party.fold(writer.name()) + " ").startsWith(name + " ");
    }
}
