package dev.precedent.mailbox;

import dev.precedent.ledger.Ledger;
import java.time.Clock;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Remembers what has been delivered to the hub, so that a repeat cannot undo what came after it. */
@Component
public final class Deliveries {
    private static final Duration REDELIVERY = Duration.ofDays(30);
    private final Ledger ledger;
    private final Clock clock;

    Deliveries(Ledger ledger, Clock clock) {
        this.ledger = ledger;
        this.clock = clock;
    }

    /** Stores a delivery unless it is a repeat, in one transaction, and says whether it did. */
    public boolean once(String hash, Runnable store) {
        return ledger.write(() -> {
            boolean first =
                    ledger.update("insert into delivery values (?, ?) on conflict do nothing", hash, clock.millis())
                            > 0;
            if (first) {
                store.run();
            }
            return first;
        });
    }

    public void expire() {
        ledger.update(
                "delete from delivery where received_at < ?",
                clock.instant().minus(REDELIVERY).toEpochMilli());
    }
}
