package dev.precedent.memory;

import dev.precedent.amendment.History;

/**
 * A memory as people have left it.
 *
 * @param original its words before any correction
 */
public record Remembered(Memory memory, String original, History history, boolean retired) {
    static Remembered of(Memory learned, History history) {
        return new Remembered(learned.corrected(history.correction()), learned.text(), history, history.isRetired());
    }
}
