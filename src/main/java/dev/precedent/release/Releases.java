package dev.precedent.release;

import dev.precedent.common.Json;
import dev.precedent.event.Events;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Version;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The releases in the ledger. */
@Component
public final class Releases {
    private final Ledger ledger;
    private final Events events;
    private final Clock clock;

    Releases(Ledger ledger, Events events, Clock clock) {
        this.clock = clock;
        this.ledger = ledger;
        this.events = events;
    }

    /** Stores the release, merged with any earlier announcement of it, and returns the whole. */
    public Release remember(Release announced) {
        return ledger.write(() -> {
            Optional<Release> known = find(announced.id());
            Release release = known.map(earlier -> earlier.with(announced)).orElse(announced);
            ledger.update(
                    "insert into release values (?, ?, ?, ?) on conflict (id) do update set released_at = excluded.released_at, body = excluded.body",
                    release.id(),
                    Version.of(release.version()).id(),
                    release.releasedAt().toEpochMilli(),
                    Json.write(release));
            release.fixedIssues()
                    .forEach(key -> ledger.update(
                            "insert into release_fix values (?, ?) on conflict do nothing", release.id(), key));
            if (known.isEmpty()) {
                events.announce("release.published", release.title(), release);
            }
            return release;
        });
    }

    public Optional<Release> find(String id) {
        return select("where id = ?", id).stream().findFirst();
    }

    /** Newest first. */
    public List<Release> all() {
        return select("order by released_at desc");
    }

    public boolean hasShipped(Version version) {
        return select("where version = ?", version.id()).stream()
                .anyMatch(release -> release.hasShipped(clock.instant()));
    }

    /** The first release that lists the ticket as fixed. */
    public Optional<Release> naming(long ticketId) {
        return select("""
                where id in (select release_id from release_fix join ticket_key using (key) where ticket_id = ?)
                order by released_at limit 1""", ticketId).stream()
                .filter(release -> release.hasShipped(clock.instant()))
                .findFirst();
    }

    private List<Release> select(String clause, Object... parameters) {
        return ledger.column(String.class, "select body from release " + clause, parameters).stream()
                .map(body -> Json.read(body, Release.class))
                .toList();
    }
}
