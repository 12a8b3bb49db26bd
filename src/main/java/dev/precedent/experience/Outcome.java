package dev.precedent.experience;

/** How an attempt ended. Closed does not mean that it worked: silence is {@link #UNKNOWN}. */
public enum Outcome {
    SUCCESS,
    FAILURE,
    PARTIAL,
    UNKNOWN
}
