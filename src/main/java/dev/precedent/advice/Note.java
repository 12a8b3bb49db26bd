package dev.precedent.advice;

import dev.precedent.common.Excerpt;
import dev.precedent.mailbox.Traceable;
import dev.precedent.text.Line;
import java.util.List;

/**
 * The one internal note on a ticket.
 *
 * @param lines empty when a note that was written no longer has evidence, and is to be removed
 * @param editOnly whether it may only correct a note that is already there
 */
public record Note(String ticket, List<Line> lines, boolean editOnly) implements Traceable {
    /** Opens every note. By it the hub finds its note again, and never learns from one. */
    public static final String MARK = "Precedent, internal note";

    public String text() {
        return Line.plain(lines);
    }

    /** Whether a comment, as markup or plain text, is one of our notes. */
    public static boolean isNote(String comment) {
        return Excerpt.head(comment.strip(), MARK.length() + 8).contains(MARK);
    }

    @Override
    public List<String> trace() {
        return List.of(ticket);
    }
}
