package dev.precedent.security;

import dev.precedent.access.AccessSettings;
import dev.precedent.access.Caller;
import dev.precedent.access.Rank;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.Optional;
import org.springframework.util.ConcurrentLruCache;

/** Limits each caller, and each address that comes without credentials. Strangers cannot use up a caller's share. */
final class RateLimits {
    private static final int REMEMBERED = 10_000;
    private static final int STRANGERS_PER_MINUTE = 120;

    private final AccessSettings settings;
    private final ConcurrentLruCache<Caller, Bucket> callers;
    private final ConcurrentLruCache<String, Bucket> strangers =
            new ConcurrentLruCache<>(REMEMBERED, address -> bucket(STRANGERS_PER_MINUTE));

    RateLimits(AccessSettings settings) {
        this.settings = settings;
        this.callers = new ConcurrentLruCache<>(REMEMBERED, caller -> bucket(settings.requestsPerMinute()));
    }

    /** Counts a request; if it is one too many, says how long to wait. */
    Optional<Duration> exceeded(Optional<Caller> caller, String address) {
        if (caller.filter(known -> known.role() == Rank.ADMIN && !settings.limitAdmins())
                .isPresent()) {
            return Optional.empty();
        }
        ConsumptionProbe probe =
                caller.map(callers::get).orElseGet(() -> strangers.get(address)).tryConsumeAndReturnRemaining(1);
        return probe.isConsumed() ? Optional.empty() : Optional.of(Duration.ofNanos(probe.getNanosToWaitForRefill()));
    }

    private static Bucket bucket(int perMinute) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, Duration.ofMinutes(1)))
                .build();
    }
}
