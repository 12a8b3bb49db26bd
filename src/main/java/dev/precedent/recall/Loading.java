package dev.precedent.recall;

/** A source whose history may still be on its way in. */
public interface Loading {
    boolean isLoading();
}
