package dev.precedent.importing;

import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a person can say about a CSV file that the file itself cannot.
 *
 * @param columns headers that are not recognised, and what each means
 * @param zone the zone of times that name none; UTC if not given
 * @param decimalMark a comma or a point
 */
public record ImportOptions(
        Map<String, Column> columns,
        @Nullable DateOrder dateOrder,
        @Nullable ZoneId zone,
        @Nullable Character decimalMark) {
    public static final ImportOptions NONE = new ImportOptions(Map.of(), null, null, null);

    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }
}
