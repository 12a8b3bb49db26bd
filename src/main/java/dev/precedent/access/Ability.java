package dev.precedent.access;

/** What a route or tool needs of its caller. */
public enum Ability {
    /** Read anything that agents may see. */
    READ(Rank.VIEWER, false),

    /** The same; a caller who is bound to a customer gets only what that customer may be told. */
    READ_OWN(Rank.VIEWER, true),

    /** Add to memory, and work on callbacks. */
    WORK(Rank.AGENT, false),

    /** The same; a caller who is bound to a customer may act only for that customer. */
    WORK_OWN(Rank.AGENT, true),

    /** Change what the hub does, and read what it keeps of its own workings. */
    ADMINISTER(Rank.ADMIN, false);

    private final Rank least;
    private final boolean forBound;

    Ability(Rank least, boolean forBound) {
        this.least = least;
        this.forBound = forBound;
    }

    public Rank least() {
        return least;
    }

    public boolean isForBound() {
        return forBound;
    }
}
