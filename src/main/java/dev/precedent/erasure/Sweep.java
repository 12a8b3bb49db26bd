package dev.precedent.erasure;

import java.time.Instant;

/** Asks for the files to be cleared of all that was erased by this time. */
public record Sweep(Instant asked) {}
