package dev.precedent.hub;

/** What a process does with its data folder, which decides the routes that run. */
public enum Role {
    /** Runs everything. */
    SERVER,
    /** Loads and indexes history; it reads nothing from outside and writes nothing there. */
    LOADER,
    /** Runs nothing by itself, since another process may own the folder. */
    GUEST
}
