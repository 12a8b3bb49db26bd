package dev.precedent.replay;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** So many out of so many. */
public record Share(long count, long total) {
    static <T> Share of(List<T> all, Predicate<T> counted) {
        return new Share(all.stream().filter(counted).count(), all.size());
    }

    public double value() {
        return total == 0 ? 0 : (double) count / total;
    }

    /** "0.49", or a dash if there is nothing to count. */
    public String figure() {
        return total == 0 ? "-" : String.format(Locale.ROOT, "%.2f", value());
    }

    /** Wilson's 95% interval, as "0.45-0.53". */
    public String interval() {
        if (total == 0) {
            return "";
        }
        double z = 1.96;
        double scale = 1 + z * z / total;
        double middle = (value() + z * z / (2 * total)) / scale;
        double half = z * Math.sqrt(value() * (1 - value()) / total + z * z / (4.0 * total * total)) / scale;
        return String.format(Locale.ROOT, "%.2f-%.2f", Math.max(0, middle - half), Math.min(1, middle + half));
    }
}
