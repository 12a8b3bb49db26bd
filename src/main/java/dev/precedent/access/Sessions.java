package dev.precedent.access;

import dev.precedent.ledger.Ledger;
import dev.precedent.ledger.State;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who is signed in to the console, and the one-time links that sign the owner in. Both outlast a restart. */
@Component
public final class Sessions {
    public static final Duration LINK_LASTS = Duration.ofHours(24);
    private static final String USED = "access.signed-in";

    private final AccessSettings settings;
    private final Ledger ledger;
    private final State state;
    private final Audit audit;
    private final Clock clock;

    Sessions(AccessSettings settings, Ledger ledger, State state, Audit audit, Clock clock) {
        this.settings = settings;
        this.ledger = ledger;
        this.state = state;
        this.audit = audit;
        this.clock = clock;
    }

    /** The code of a new sign-in link. */
    public String invite() {
        String code = Keys.fresh();
        ledger.update(
                "insert into sign_in_link values (?, ?)",
                Keys.hash(code),
                clock.instant().plus(LINK_LASTS).toEpochMilli());
        return code;
    }

    public boolean hasAnyoneSignedIn() {
        return state.get(USED, Boolean.class).isPresent();
    }

    /** The key of the owner's new session; empty if the link is used, expired or made up. */
    public Optional<String> redeem(String code) {
        return ledger.write(() -> ledger.update(
                                "delete from sign_in_link where hash = ? and expires_at > ?",
                                Keys.hash(code),
                                clock.millis())
                        == 0
                ? Optional.<String>empty()
                : Optional.of(open(Caller.OWNER, null, "a one-time link")));
    }

    /**
     * The key of a new session.
     *
     * @param tokenId the token with whose revocation it ends
     */
    public String open(Caller caller, @Nullable Long tokenId, String means) {
        String key = Keys.fresh();
        ledger.run(() -> {
            ledger.update("delete from session where expires_at <= ?", clock.millis());
            ledger.update("delete from sign_in_link where expires_at <= ?", clock.millis());
            ledger.update(
                    "insert into session values (?, ?, ?, ?, ?)",
                    Keys.hash(key),
                    caller.name(),
                    caller.role().name(),
                    tokenId,
                    clock.instant().plus(settings.session()).toEpochMilli());
            state.put(USED, true);
            audit.add(caller, "Signed in", "with " + means);
        });
        return key;
    }

    public Optional<Caller> find(String key) {
        return ledger.sql("select name, role from session where hash = ? and expires_at > ?")
                .params(Keys.hash(key), clock.millis())
                .query((row, n) -> new Caller(row.getString(1), Rank.valueOf(row.getString(2)), null))
                .optional();
    }

    public void close(String key) {
        ledger.update("delete from session where hash = ?", Keys.hash(key));
    }
}
