package dev.precedent.search;

/** Turns text into a vector of length 1, such that texts of like meaning lie close. */
public interface Embedder {
    /** Names the model; vectors of different models are never mixed. */
    String model();

    /** Loads the model if need be, and says whether it can be used. */
    boolean load();

    /** Whether the model is switched off or the last try to load it failed. Never waits. */
    boolean isMissing();

    /** Only after {@link #load} has said yes. */
    float[] embed(String text);
}
