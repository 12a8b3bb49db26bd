package dev.precedent.release;

import dev.precedent.recall.Match;

/**
 * A ticket whose problem a release fixes, or may.
 *
 * @param fix the fixed issue's key, or the theme
 * @param certain whether the desk's own records say so, and the customer can be told without a person's approval
 */
public record FixedComplaint(
        long ticketId, String ticket, String fix, Basis basis, double confidence, boolean certain) {
    public enum Basis {
        /** The release lists the ticket, or the ticket was closed as fixed in this version. */
        NAMED,
        /** It duplicates a fixed issue, or is caused or blocked by one. */
        LINKED,
        /** It is open under a theme that the release declares fixed. */
        THEME,
        /** It reads like a fixed issue. */
        INFERRED
    }

    /** The same complaint, under the key that its ticket has now. */
    public FixedComplaint under(String key) {
        return new FixedComplaint(ticketId, key, fix, basis, confidence, certain);
    }

    /** The same threshold as for a note: below it, a guess is not worth a person's time. */
    public boolean isWorthProposing() {
        return new Match(ticketId, ticket, confidence).isConfident();
    }
}
