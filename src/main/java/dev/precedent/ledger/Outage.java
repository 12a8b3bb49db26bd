package dev.precedent.ledger;

import dev.precedent.common.Unavailable;

/** The ledger itself cannot be used: its server is away, or its disk is full. */
public final class Outage extends Unavailable {
    private static final long serialVersionUID = 1L;

    Outage(String message) {
        super(message);
    }
}
