package dev.precedent.release;

import java.time.Instant;

/** Asks for a release to be joined to the complaints that it fixes, for the first time or again. */
public record ReleaseMatch(String releaseId, Instant asked) {}
