package dev.precedent.ticket;

/** A link that says one ticket's problem is another's, or waits for it. It reads from left to right. */
public record Link(String from, Kind kind, String to) {
    public enum Kind {
        DUPLICATES,
        CAUSED_BY,
        BLOCKED_BY
    }
}
