package dev.precedent.intake;

import dev.precedent.common.InvalidInput;
import dev.precedent.experience.Experience;
import dev.precedent.ticket.Ticket;
import org.jspecify.annotations.Nullable;

/**
 * A person's word on what an action came to.
 *
 * @param internal whether the action's wording must be kept from the customer
 */
public record OutcomeRequest(
        String ticket,
        String action,
        Result outcome,
        @Nullable String verification,
        @Nullable String by,
        @Nullable Boolean internal) {
    private static final int LONGEST = 2000;

    /** The outcomes that can be stated; "unknown" is only ever the lack of one. */
    public enum Result {
        SUCCESS,
        FAILURE,
        PARTIAL
    }

    public OutcomeRequest {
        ticket = Ticket.requireKey(ticket, "ticket");
        action = InvalidInput.requireText(action, "action");
        by = by == null ? null : InvalidInput.requireName(by, "by");
        if (outcome == null) {
            throw new InvalidInput("outcome is required: success, failure or partial");
        }
        verification = verification == null || verification.isBlank() ? null : verification.strip();
        if (action.length() > LONGEST || (verification != null && verification.length() > LONGEST)) {
            throw new InvalidInput("action and verification may each have at most " + LONGEST + " characters");
        }
    }

    static OutcomeRequest of(String ticket, Experience said) {
        return new OutcomeRequest(
                ticket, said.action(), Result.valueOf(said.outcome().name()), said.verification(), said.by(), true);
    }
}
