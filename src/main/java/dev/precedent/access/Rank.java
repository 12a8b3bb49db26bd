package dev.precedent.access;

import java.util.Locale;

/** A role. Each may do all that the one before may. */
public enum Rank {
    VIEWER,
    AGENT,
    ADMIN;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
