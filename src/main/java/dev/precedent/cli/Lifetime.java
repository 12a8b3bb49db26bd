package dev.precedent.cli;

import dev.precedent.hub.Hub;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CountDownLatch;

/** Closes what a command opened, last first, whether it ends by itself or by Ctrl-C. */
final class Lifetime implements AutoCloseable {
    private final Deque<Runnable> endings = new ArrayDeque<>();

    Lifetime() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "shutdown"));
    }

    synchronized void atEnd(Runnable ending) {
        endings.push(ending);
    }

    Hub keep(Hub hub) {
        atEnd(hub::close);
        return hub;
    }

    /** Waits until the process is told to stop. */
    void awaitSignal() throws InterruptedException {
        new CountDownLatch(1).await();
    }

    @Override
    public synchronized void close() {
        while (!endings.isEmpty()) {
            endings.pop().run();
        }
    }
}
