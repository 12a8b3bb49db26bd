package dev.precedent.mode;

/** Whether the hub writes to the helpdesk. */
public enum Mode {
    SHADOW,
    LIVE
}
