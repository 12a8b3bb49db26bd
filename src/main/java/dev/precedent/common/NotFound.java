package dev.precedent.common;

/** A request named something that the ledger does not hold. */
public final class NotFound extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NotFound(String message) {
        super(message);
    }
}
