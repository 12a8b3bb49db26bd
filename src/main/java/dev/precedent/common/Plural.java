package dev.precedent.common;

import java.util.Locale;

/** Counts with their noun: "1 ticket", "16,171 tickets". */
public final class Plural {
    private Plural() {}

    public static String of(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** "50,000" or "12.50". */
    public static String amount(double amount) {
        return String.format(Locale.ROOT, amount == Math.rint(amount) ? "%,.0f" : "%,.2f", amount);
    }
}
