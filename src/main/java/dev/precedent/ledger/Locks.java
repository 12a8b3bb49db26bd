package dev.precedent.ledger;

import java.util.OptionalLong;

/** Named locks among the processes that share a ledger. They end with their holder's process or connection. */
interface Locks {
    /** For a ledger that one process owns. */
    Locks UNSHARED = new Locks() {
        @Override
        public OptionalLong held(String name) {
            return OptionalLong.of(0);
        }

        @Override
        public OptionalLong take(String name) {
            return held(name);
        }

        @Override
        public void release(String name) {}

        @Override
        public boolean isTaken(String name) {
            return false;
        }
    };

    /** The holder's number, if this process has the lock. A new connection is a new holder. */
    OptionalLong held(String name);

    /** The holder's number, if the lock was free. Never waits. */
    OptionalLong take(String name);

    void release(String name);

    boolean isTaken(String name);
}
