package dev.precedent.replay;

import java.util.List;
import java.util.function.Predicate;

/** What a replay counts. */
public enum Measure {
    FIRST("An answer is first"),
    TOP_THREE("In the top 3"),
    TOP_TEN("In the top 10"),
    DISTANT("In the top 10, if over 90 days old"),
    SPEAKS("Speaks on labelled tickets"),
    RIGHT("Right (top 3) when it speaks"),
    SPEAKS_UNLABELLED("Speaks on unlabelled tickets");

    private final String label;

    Measure(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** @param threshold the strength from which a reply is spoken */
    Share of(List<Reply> replies, double threshold) {
        List<Reply> labelled =
                replies.stream().filter(reply -> reply.trial().isLabelled()).toList();
        Predicate<Reply> spoken = reply -> reply.strength() >= threshold;
        return switch (this) {
            case FIRST -> Share.of(labelled, reply -> reply.findsWithin(1));
            case TOP_THREE -> Share.of(labelled, reply -> reply.findsWithin(3));
            case TOP_TEN -> Share.of(labelled, reply -> reply.findsWithin(10));
            case DISTANT ->
                Share.of(
                        labelled.stream()
                                .filter(reply -> reply.trial().isDistant())
                                .toList(),
                        reply -> reply.findsWithin(10));
            case SPEAKS -> Share.of(labelled, spoken);
            case RIGHT -> Share.of(labelled.stream().filter(spoken).toList(), Reply::isRight);
            case SPEAKS_UNLABELLED ->
                Share.of(
                        replies.stream()
                                .filter(reply -> !reply.trial().isLabelled())
                                .toList(),
                        spoken);
        };
    }
}
