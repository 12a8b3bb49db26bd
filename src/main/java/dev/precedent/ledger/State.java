package dev.precedent.ledger;

import dev.precedent.common.Hashes;
import dev.precedent.common.Json;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Single named values in the ledger, such as cursors, kept as JSON. */
@Component
public final class State {
    private static final String RESTORED = "ledger.restored";

    private final Ledger ledger;

    public State(Ledger ledger) {
        this.ledger = ledger;
    }

    public <T> Optional<T> get(String name, Class<T> type) {
        return ledger.column(String.class, "select value from state where name = ?", name).stream()
                .findFirst()
                .map(json -> Json.read(json, type));
    }

    public void put(String name, Object value) {
        ledger.update(
                "insert into state (name, value) values (?, ?) on conflict (name) do update set value = excluded.value",
                name,
                Json.write(value));
    }

    public void remove(String name) {
        ledger.update("delete from state where name = ?", name);
    }

    /** Names this ledger in events. */
    public String ledgerId() {
        return id("ledger.id");
    }

    /** Names this ledger's index. A restored copy has another, so that it cannot spoil the original's. */
    public String indexId() {
        return id("index.id");
    }

    /** When this ledger was last restored from a backup. The outside world may have seen writes that it does not know of. */
    public Optional<Instant> restored() {
        return get(RESTORED, Instant.class);
    }

    void restored(Instant now) {
        ledger.update("delete from state where name like 'index.%'");
        put(RESTORED, now);
    }

    private String id(String name) {
        return get(name, String.class)
                .orElseGet(() -> ledger.write(() -> {
                    String id = get(name, String.class)
                            .orElse(Hashes.of(UUID.randomUUID().toString()).substring(0, 12));
                    put(name, id);
                    return id;
                }));
    }
}
