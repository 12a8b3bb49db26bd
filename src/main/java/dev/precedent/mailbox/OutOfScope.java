package dev.precedent.mailbox;

/** A write lies outside what live mode is limited to, so it is only recorded, as in shadow mode. */
public final class OutOfScope extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public OutOfScope(String reason) {
        super(reason, null, false, false);
    }
}
