package dev.precedent.customer;

import dev.precedent.common.InvalidInput;
import org.jspecify.annotations.Nullable;

/**
 * What the desk has told us about a customer.
 *
 * @param optedOut of callbacks; where it is not stated, it stays as it was
 */
public record Account(
        String name,
        @Nullable Double accountValue,
        @Nullable String tier,
        @Nullable Boolean optedOut) {
    public Account {
        name = InvalidInput.requireName(name, "name");
        if (accountValue != null && !(accountValue >= 0 && accountValue <= 1e15)) {
            throw new InvalidInput("accountValue must be a number from 0 to 10^15");
        }
    }
}
