package dev.precedent.ledger;

import java.time.Instant;
import java.util.Map;

/**
 * What a backup says of itself; docs/data.md describes the format.
 *
 * @param schema the version of the ledger's tables
 * @param rows how many each table's file holds
 * @param serials the last id that each table had given out, so that none is given twice
 */
public record Manifest(int format, int schema, Instant created, Map<String, Long> rows, Map<String, Long> serials) {
    static final int FORMAT = 1;
    static final String FILE = "manifest.json";

    static String fileOf(String table) {
        return table + ".jsonl";
    }

    public long tickets() {
        return rows.getOrDefault("ticket", 0L);
    }
}
