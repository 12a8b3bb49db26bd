package dev.precedent.access;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import org.jspecify.annotations.Nullable;

/**
 * A token, or a person who is signed in.
 *
 * @param customer the id of the only customer whose data it may touch, if it is bound to one
 */
public record Caller(String name, Rank role, @Nullable String customer) {
    /** Whoever holds the hub's own token, or a sign-in link from its terminal. */
    public static final Caller OWNER = new Caller("admin", Rank.ADMIN, null);

    public boolean isBound() {
        return customer != null;
    }

    public boolean can(Ability ability) {
        return role.compareTo(ability.least()) >= 0 && (!isBound() || ability.isForBound());
    }

    public void require(Ability ability) {
        if (isBound() && !ability.isForBound()) {
            throw new Forbidden("This token is bound to one customer, and this is for the desk's own staff.");
        }
        if (!can(ability)) {
            throw new Forbidden("This takes the role %s, and %s has the role %s."
                    .formatted(ability.least().id(), name, role.id()));
        }
    }

    /**
     * Who a change is recorded as being from. One token may serve many people, but only an admin's is taken at its word.
     *
     * @param named the request's "by"
     */
    public String signing(@Nullable String named) {
        if (named == null || named.equals(name)) {
            return name;
        }
        String person = InvalidInput.requireName(named, "by");
        return role == Rank.ADMIN ? person : Excerpt.of(person, 120) + " (through " + Excerpt.of(name, 120) + ")";
    }
}
