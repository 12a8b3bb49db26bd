package dev.precedent.ledger;

import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/**
 * Shares work out among the nodes. If a node loses its claim while it works, the ledger refuses that work's writes, so
 * it cannot undo what the next node does. With SQLite there is one node, and every claim succeeds.
 */
@Component
public final class Claims {
    private static final long ASK_EVERY_NANOS = Duration.ofSeconds(1).toNanos();

    private final Ledger ledger;
    private final Locks locks;
    private final Map<String, Long> refused = new ConcurrentHashMap<>();

    public Claims(Ledger ledger) {
        this.ledger = ledger;
        this.locks = ledger.engine().locks();
    }

    /** The claim under which a route from {@code schedule:name} runs. */
    public static String ofSchedule(String name) {
        return "schedule " + name;
    }

    /** Does the work unless another node is at it, and says whether it did. */
    public boolean once(String name, Runnable work) {
        OptionalLong holder = locks.take(name);
        if (holder.isPresent()) {
            try {
                ledger.workFor(holder.getAsLong(), work);
            } finally {
                locks.release(name);
            }
        }
        return holder.isPresent();
    }

    /** The same, but the claim stays with this node for as long as it runs. */
    public boolean lead(String name, Runnable work) {
        OptionalLong holder = locks.held(name);
        Long asked = refused.get(name);
        if (holder.isEmpty() && (asked == null || System.nanoTime() - asked > ASK_EVERY_NANOS)) {
            refused.put(name, System.nanoTime());
            holder = locks.take(name);
            // The last leader may be in the middle of a transaction, whose result this one must see.
            holder.ifPresent(taken -> ledger.run(() -> refused.remove(name)));
        }
        holder.ifPresent(number -> ledger.workFor(number, work));
        return holder.isPresent();
    }

    /** Whether a running node has this claim on a shared ledger. */
    public boolean isTaken(String name) {
        return locks.isTaken(name);
    }
}
