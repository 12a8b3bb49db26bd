package dev.precedent.ledger;

import dev.precedent.common.Hashes;
import dev.precedent.common.Json;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Single named values in the ledger, such as cursors, kept as JSON. */
@Component
public final class State {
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

    /** Names this ledger to the outside, in index names and events. */
    public String ledgerId() {
        return get("ledger.id", String.class)
                .orElseGet(() -> ledger.write(() -> {
                    String id = get("ledger.id", String.class)
                            .orElse(Hashes.of(UUID.randomUUID().toString()).substring(0, 12));
                    put("ledger.id", id);
                    return id;
                }));
    }
}
