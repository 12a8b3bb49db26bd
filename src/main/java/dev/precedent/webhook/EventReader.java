package dev.precedent.webhook;

/** Reads one sender's events. */
public interface EventReader {
    Sender sender();

    /** @throws InvalidInput naming what cannot be understood */
    Meaning read(Delivery delivery);
}
