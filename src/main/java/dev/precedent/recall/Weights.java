package dev.precedent.recall;

/**
 * What each of the {@link Signals} adds to the logarithm of the odds. docs/measurements.md says where the shipped ones
 * are from.
 *
 * @param bias sets how readily recall speaks
 */
public record Weights(double meaning, double keywords, double titles, double nearness, double bias) {
    public static final Weights SHIPPED = new Weights(13, 1.5, 4, 0.45, -6.5);

    public double odds(Signals signals) {
        return meaning * signals.meaning()
                + keywords * signals.keywords()
                + titles * signals.titles()
                + nearness * signals.nearness()
                + bias;
    }

    public Weights withBias(double bias) {
        return new Weights(meaning, keywords, titles, nearness, bias);
    }
}
