package dev.precedent.access;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.ledger.Ledger;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Named API tokens. The ledger holds only their hashes. */
@Component
public final class Tokens {
    /** Lets a secret scanner, or a person, recognise one. */
    private static final String PREFIX = "prec_";

    public record Token(
            long id,
            String name,
            Rank role,
            @Nullable String customer,
            Instant created,
            String createdBy,
            @Nullable Instant revoked) {
        public Caller caller() {
            return new Caller(name, role, customer);
        }
    }

    /** @param token the secret, which is shown this once */
    public record Issued(@JsonUnwrapped Token details, String token) {}

    private final Ledger ledger;
    private final Clock clock;

    Tokens(Ledger ledger, Clock clock) {
        this.ledger = ledger;
        this.clock = clock;
    }

    public Issued issue(Caller holder, String by) {
        if (holder.isBound() && holder.role() == Rank.ADMIN) {
            throw new InvalidInput("a token that is bound to a customer can be a viewer or an agent, not an admin");
        }
        String secret = PREFIX + Keys.fresh();
        return ledger.write(() -> {
            if (holder.name().equalsIgnoreCase(Caller.OWNER.name())
                    || !select("lower(name) = lower(?) and revoked_at is null", holder.name())
                            .isEmpty()) {
                throw new InvalidInput(
                        "the name " + holder.name() + " is in use; the audit log tells tokens apart by their names");
            }
            ledger.update(
                    "insert into api_token (hash, name, role, customer_id, created_at, created_by) values (?, ?, ?, ?, ?, ?)",
                    Keys.hash(secret),
                    holder.name(),
                    holder.role().name(),
                    holder.customer(),
                    clock.millis(),
                    by);
            return new Issued(find(secret).orElseThrow(), secret);
        });
    }

    /** Also ends the sessions that were opened with it. */
    public Token revoke(long id) {
        ledger.update("update api_token set revoked_at = ? where id = ? and revoked_at is null", clock.millis(), id);
        ledger.update("delete from session where token_id = ?", id);
        return select("id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> new NotFound("There is no token " + id + "."));
    }

    /** Unless it has been revoked. */
    public Optional<Token> find(String secret) {
        return secret.startsWith(PREFIX)
                ? select("hash = ? and revoked_at is null", Keys.hash(secret)).stream()
                        .findFirst()
                : Optional.empty();
    }

    /** Newest first. */
    public List<Token> all() {
        return select("id > ?", 0);
    }

    private List<Token> select(String condition, Object value) {
        return ledger.sql("select * from api_token where " + condition + " order by id desc")
                .param(value)
                .query((row, n) -> new Token(
                        row.getLong("id"),
                        row.getString("name"),
                        Rank.valueOf(row.getString("role")),
                        row.getString("customer_id"),
                        Instant.ofEpochMilli(row.getLong("created_at")),
                        row.getString("created_by"),
                        row.getObject("revoked_at") == null ? null : Instant.ofEpochMilli(row.getLong("revoked_at"))))
                .list();
    }
}
