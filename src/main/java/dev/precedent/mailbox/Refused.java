package dev.precedent.mailbox;

/** A message cannot succeed until a person changes something, so it is kept for replay at once. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Refused(String message) {
        super(message);
    }
}
