package dev.precedent.release;

import dev.precedent.recall.Match;

/**
 * A ticket whose problem a release fixes, or may.
 *
 * @param fix the fixed issue's key, the theme, or the line of the notes
 * @param certain whether the desk's own records say so, and the customer can be told without a person's approval
 */
public record FixedComplaint(
        long ticketId, String ticket, String fix, Basis basis, double confidence, boolean certain) {
    private static final double DOUBTFUL = 0.5;

    public enum Basis {
        /** The release lists the ticket, or the ticket was closed as fixed in this version. */
        NAMED,
        /** It duplicates a fixed issue, or is caused or blocked by one. */
        LINKED,
        /** It is open under a theme that the release declares fixed. */
        THEME,
        /** It reads like a fixed issue, or a line of the notes. */
        INFERRED
    }

    /** The same complaint, under the key that its ticket has now. */
    public FixedComplaint under(String key) {
        return new FixedComplaint(ticketId, key, fix, basis, confidence, certain);
    }

    /** The same threshold as for a note: below it, a guess is not worth a person's time. */
    public boolean isWorthProposing() {
        return Match.isConfident(confidence);
    }

    public boolean isSameMatch(FixedComplaint other) {
        return ticketId == other.ticketId && fix.equals(other.fix);
    }

    public FixedComplaint asCertain() {
        return new FixedComplaint(ticketId, ticket, fix, basis, 1, true);
    }

    public FixedComplaint doubted() {
        return new FixedComplaint(ticketId, ticket, fix, basis, DOUBTFUL, false);
    }
}
